!p = !ptr.ptr<#ptr.generic_space>
!buffer = memref<?xf32, #ptr.generic_space>

func.func @addresses(%buffer: !buffer, %offsets: vector<4xi32>, %table: memref<2x!p>) {
  %null = ptr.constant #ptr.null : !p
  %fixed = ptr.constant #ptr.address<0x1000> : !p
  %size = ptr.type_offset f32 : index
  %base = ptr.to_ptr %buffer : !buffer -> !p
  %metadata = ptr.get_metadata %buffer : !buffer
  %next = ptr.ptr_add inbounds %base, %size : !p, index
  %many = ptr.ptr_add %base, %offsets : !p, vector<4xi32>
  %distance = ptr.ptr_diff nuw|nsw %next, %base : !p -> i64
  %distances = ptr.ptr_diff %many, %many : vector<4x!p> -> vector<4xindex>
  %shifted = ptr.from_ptr %next metadata %metadata : <#ptr.generic_space> -> !buffer
  %scalar = ptr.from_ptr %next : !p -> memref<f32, #ptr.generic_space>
  return
}

func.func @accesses(%p: !p, %pointers: vector<4x!p>, %mask: vector<4xi1>, %values: vector<4xf32>) {
  %0 = ptr.load %p : !p -> i32
  %1 = ptr.load volatile %p atomic syncscope("agent") acquire invariant alignment = 4 {user.tag} : !p -> i32
  %2 = ptr.load %p alignment = 1024 invariant_group nontemporal : !p -> i32
  ptr.store %0, %p : i32, !p
  ptr.store volatile %0, %p atomic release nontemporal alignment = 8 : i32, !p
  %3 = ptr.gather %pointers, %mask, %values alignment = 4 : vector<4x!p> -> vector<4xf32>
  ptr.scatter %3, %pointers, %mask : vector<4xf32>, vector<4x!p>
  %4 = ptr.masked_load %p, %mask, %values : !p -> vector<4xf32>
  ptr.masked_store %4, %p, %mask alignment = 16 : vector<4xf32>, !p
  return
}

func.func @integers(%a: i32, %b: i32, %c: i1, %n: index) {
  %r0 = arith.addi %a, %b : i32
  %r1 = arith.subi %a, %b : i32
  %r2 = arith.muli %a, %b : i32
  %r3 = arith.divsi %a, %b : i32
  %r4 = arith.divui %a, %b : i32
  %r5 = arith.ceildivsi %a, %b : i32
  %r6 = arith.ceildivui %a, %b : i32
  %r7 = arith.floordivsi %a, %b : i32
  %r8 = arith.remsi %a, %b : i32
  %r9 = arith.remui %a, %b : i32
  %r10 = arith.andi %a, %b : i32
  %r11 = arith.ori %a, %b : i32
  %r12 = arith.xori %a, %b : i32
  %r13 = arith.shli %a, %b : i32
  %r14 = arith.shrsi %a, %b : i32
  %r15 = arith.shrui %a, %b : i32
  %r16 = arith.maxsi %a, %b : i32
  %r17 = arith.maxui %a, %b : i32
  %r18 = arith.minsi %a, %b : i32
  %r19 = arith.minui %a, %b : i32
  %r20 = arith.addi %a, %b overflow<nsw, nuw> : i32
  %r21 = arith.divsi %a, %b exact : i32
  %r22:2 = arith.addui_extended %a, %b : i32, i1
  %r23:2 = arith.mulsi_extended %a, %b : i32
  %r24:2 = arith.mului_extended %a, %b : i32
  %r25 = arith.cmpi ule, %a, %b : i32
  %r26 = arith.select %c, %a, %b : i32
  %r27 = arith.constant -7 : i32
  %r28 = arith.constant dense<[1, 2]> : vector<2xi8>
  %r29 = arith.extsi %a : i32 to i64
  %r30 = arith.extui %a : i32 to i64
  %r31 = arith.trunci %a overflow<nsw> : i32 to i8
  %r32 = arith.index_cast %a : i32 to index
  %r33 = arith.index_castui %n : index to i32
  %r34 = arith.sitofp %a : i32 to f32
  %r35 = arith.uitofp %a : i32 to f64
  %r36 = arith.bitcast %a : i32 to f32
  return
}

func.func @floats(%x: f32, %y: f32, %small: f4E2M1FN, %scale: f8E8M0FNU) {
  %r0 = arith.addf %x, %y : f32
  %r1 = arith.subf %x, %y : f32
  %r2 = arith.mulf %x, %y : f32
  %r3 = arith.divf %x, %y : f32
  %r4 = arith.remf %x, %y : f32
  %r5 = arith.maximumf %x, %y : f32
  %r6 = arith.minimumf %x, %y : f32
  %r7 = arith.maxnumf %x, %y : f32
  %r8 = arith.minnumf %x, %y : f32
  %r9 = arith.negf %x fastmath<nnan,ninf> : f32
  %r10 = arith.cmpf uno, %x, %y : f32
  %r11 = arith.extf %x : f32 to f64
  %r12 = arith.truncf %x toward_zero : f32 to bf16
  %r13 = arith.fptosi %x : f32 to i32
  %r14 = arith.fptoui %x : f32 to i16
  %r15 = arith.scaling_extf %small, %scale : f4E2M1FN, f8E8M0FNU to f32
  %r16 = arith.scaling_truncf %x, %scale : f32, f8E8M0FNU to f4E2M1FN
  return
}

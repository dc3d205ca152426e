func.func @indices(%a: index, %b: index, %n: i32) {
  %r0 = index.add %a, %b
  %r1 = index.sub %a, %b
  %r2 = index.mul %a, %b
  %r3 = index.divs %a, %b
  %r4 = index.divu %a, %b
  %r5 = index.ceildivs %a, %b
  %r6 = index.ceildivu %a, %b
  %r7 = index.floordivs %a, %b
  %r8 = index.rems %a, %b
  %r9 = index.remu %a, %b
  %r10 = index.maxs %a, %b
  %r11 = index.maxu %a, %b
  %r12 = index.mins %a, %b
  %r13 = index.minu %a, %b
  %r14 = index.shl %a, %b
  %r15 = index.shrs %a, %b
  %r16 = index.shru %a, %b
  %r17 = index.and %a, %b
  %r18 = index.or %a, %b
  %r19 = index.xor %a, %b
  %r20 = index.cmp slt(%a, %b)
  %r21 = index.casts %a : index to i16
  %r22 = index.castu %n : i32 to index
  %r23 = index.sizeof
  %r24 = index.constant 42
  %r25 = index.bool.constant true
  return
}

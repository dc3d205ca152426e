func.func @numbers(%z: complex<f32>, %w: complex<f32>, %x: f32, %n: i32) {
  %r0 = complex.abs %z : complex<f32>
  %r1 = complex.angle %z : complex<f32>
  %r2 = complex.conj %z : complex<f32>
  %r3 = complex.cos %z : complex<f32>
  %r4 = complex.exp %z : complex<f32>
  %r5 = complex.expm1 %z : complex<f32>
  %r6 = complex.im %z : complex<f32>
  %r7 = complex.log %z : complex<f32>
  %r8 = complex.log1p %z : complex<f32>
  %r9 = complex.neg %z : complex<f32>
  %r10 = complex.re %z : complex<f32>
  %r11 = complex.rsqrt %z : complex<f32>
  %r12 = complex.sign %z : complex<f32>
  %r13 = complex.sin %z : complex<f32>
  %r14 = complex.sqrt %z : complex<f32>
  %r15 = complex.tan %z : complex<f32>
  %r16 = complex.tanh %z : complex<f32>
  %r17 = complex.add %z, %w : complex<f32>
  %r18 = complex.atan2 %z, %w : complex<f32>
  %r19 = complex.div %z, %w : complex<f32>
  %r20 = complex.eq %z, %w : complex<f32>
  %r21 = complex.mul %z, %w : complex<f32>
  %r22 = complex.neq %z, %w : complex<f32>
  %r23 = complex.pow %z, %w : complex<f32>
  %r24 = complex.sub %z, %w : complex<f32>
  %r25 = complex.create %x, %x : complex<f32>
  %r26 = complex.constant [1.5 : f32, -2.0 : f32] : complex<f32>
  %r27 = complex.bitcast %z : complex<f32> to i64
  %r28 = complex.powi %z, %n : complex<f32>, i32
  return
}

// RUN: --canonicalize
func.func @run_keep_inverse_pairs(%z: complex<f32>, %w: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
  %difference = complex.sub %z, %w : complex<f32>
  %0 = complex.add %difference, %w : complex<f32>
  %1 = complex.add %w, %difference : complex<f32>
  %sum = complex.add %z, %w : complex<f32>
  %2 = complex.sub %sum, %w : complex<f32>
  %log = complex.log %z : complex<f32>
  %3 = complex.exp %log : complex<f32>
  return %0, %1, %2, %3 : complex<f32>, complex<f32>, complex<f32>, complex<f32>
}
func.func @fold_inverse_pairs(%z: complex<f32>, %w: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
  %difference = complex.sub %z, %w fastmath<reassoc,nsz> : complex<f32>
  %0 = complex.add %difference, %w fastmath<reassoc,nsz> : complex<f32>
  %sum = complex.add %z, %w fastmath<fast> : complex<f32>
  %1 = complex.sub %sum, %w fastmath<fast> : complex<f32>
  %log = complex.log %z fastmath<fast> : complex<f32>
  %2 = complex.exp %log fastmath<fast> : complex<f32>
  %kept = complex.add %difference, %w fastmath<nsz> : complex<f32>
  return %0, %1, %2, %kept : complex<f32>, complex<f32>, complex<f32>, complex<f32>
}
func.func @run_fold_exact_zeros(%z: complex<f32>) -> (complex<f32>, complex<f32>) {
  %positive = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %negative = complex.constant [-0.0 : f32, -0.0 : f32] : complex<f32>
  %0 = complex.add %z, %negative : complex<f32>
  %1 = complex.sub %z, %positive : complex<f32>
  return %0, %1 : complex<f32>, complex<f32>
}
func.func @run_keep_inexact_identities(%z: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
  %positive = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %negative = complex.constant [-0.0 : f32, -0.0 : f32] : complex<f32>
  %one = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %0 = complex.add %z, %positive : complex<f32>
  %1 = complex.sub %z, %negative : complex<f32>
  %2 = complex.mul %z, %one : complex<f32>
  %3 = complex.div %z, %one : complex<f32>
  return %0, %1, %2, %3 : complex<f32>, complex<f32>, complex<f32>, complex<f32>
}
func.func @fold_identities(%z: complex<f32>) -> complex<f32> {
  %zero = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %one = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %0 = complex.add %z, %zero fastmath<nsz> : complex<f32>
  %1 = complex.mul %0, %one fastmath<nnan,nsz> : complex<f32>
  %2 = complex.div %1, %one fastmath<nnan,nsz> : complex<f32>
  return %2 : complex<f32>
}
func.func @run_fold_parts(%z: complex<f32>, %x: f32, %y: f32) -> (complex<f32>, f32, f32, f32, f32) {
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  %same = complex.create %re, %im : complex<f32>
  %created = complex.create %x, %y : complex<f32>
  %0 = complex.im %created : complex<f32>
  %negated = complex.neg %created : complex<f32>
  %1 = complex.re %negated : complex<f32>
  %2 = complex.im %negated : complex<f32>
  %constant = complex.constant [1.5 : f32, 2.5 : f32] : complex<f32>
  %3 = complex.im %constant : complex<f32>
  return %same, %0, %1, %2, %3 : complex<f32>, f32, f32, f32, f32
}
func.func @run_fold_involutions(%z: complex<f32>) -> complex<f32> {
  %0 = complex.neg %z : complex<f32>
  %1 = complex.neg %0 : complex<f32>
  %2 = complex.conj %1 : complex<f32>
  %3 = complex.conj %2 : complex<f32>
  return %3 : complex<f32>
}
func.func @merge_bitcasts(%x: f64, %z: complex<f32>) -> (i64, complex<f32>, si64) {
  %middle = complex.bitcast %x : f64 to complex<f32>
  %0 = complex.bitcast %middle : complex<f32> to i64
  %bits = complex.bitcast %z : complex<f32> to i64
  %1 = complex.bitcast %bits : i64 to complex<f32>
  // `arith.bitcast` has no signed types.
  %kept = complex.bitcast %middle : complex<f32> to si64
  return %0, %1, %kept : i64, complex<f32>, si64
}

// RUN: --allow-unregistered-dialect
#shift = affine_map<(d0) -> (d0 + 1)>
#map = affine_map<(d0) -> (d0 * 2)>
#positive = affine_set<(d0) : (d0 - 1 >= 0)>
#blocked = #other.blocked<{warps = 4}>
#weights = dense_resource<weights> : tensor<1xi8>
!element = f32

// An alias is expanded, even if the printer gives its name to something else.
"other.aliases"() {
  inside = !other.future<memref<4x!element, #map>>,
  outside = #shift,
  nested = #other.slice<{parent = #blocked, domain = #positive}>,
  untouched = #other.text<"#map !element", #undefined, #map.member, !element<1>>
} : () -> ()

"other.resources"() {direct = #other.packed<dense_resource<bias> : tensor<1xi8>>, aliased = #other.packed<#weights>} : () -> ()

"other.distinct"() {a = #other.scope<distinct[7]<>>, b = #other.scope<distinct[3]<"named">, distinct[7]<>>} : () -> ()

{-#
  dialect_resources: {builtin: {weights: "0x010000002A", bias: "0x0100000007"}}
#-}

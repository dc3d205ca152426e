// RUN: --split-input-file --verify-diagnostics --allow-unregistered-dialect
// expected-error @+1 {{expects attribute names with a dialect prefix, such as 'dialect.key', but got 'key'}}
module attributes {key = 1} {}

// -----

// expected-error @+1 {{expects at least one result}}
"builtin.unrealized_conversion_cast"() : () -> ()

// -----

// expected-error @+1 {{expects 1 region, but got 0}}
"builtin.module"() : () -> ()

// -----

// expected-error @+1 {{expects 1 block in region 'bodyRegion', but got 0}}
"builtin.module"() ({}) : () -> ()

// -----

// expected-error @+1 {{expects no block arguments in region #0, but got 1}}
module {
^entry(%x: i32):
}

// -----

// expected-error @+1 {{is not an operation of dialect 'builtin'; did you mean 'builtin.module'?}}
"builtin.modul"() : () -> ()

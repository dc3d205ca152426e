// RUN: --split-input-file --verify-diagnostics --allow-unregistered-dialect
// expected-error @+1 {{'#a.b' cannot be an alias}}
#a.b = 1

// -----

!t = i32
// expected-error @+1 {{redefinition of the alias '!t'}}
!t = i64

// -----

#one = 1
// expected-error @+1 {{expected a location, but got 1 : i64}}
"other.op"() : () -> () loc(#one)

// -----

// expected-error @+1 {{undefined alias '#missing'}}
"other.op"() : () -> () loc(#missing)

// -----

// expected-error @+1 {{unknown key 'resources' in the file's metadata}}
{-# resources: {} #-}

// -----

// expected-error @+1 {{only 'builtin' may have dialect resources, but got 'other'}}
{-# dialect_resources: {other: {blob: "0x01000000"}} #-}

// -----

{-# dialect_resources: {func: {}, arith: {
  // expected-error @+1 {{only 'builtin' may have dialect resources, but got 'arith'}}
  blob: "0x01000000"
}} #-}

// -----

// expected-error @+1 {{a blob must start with its alignment}}
{-# dialect_resources: {builtin: {blob: "0x03000000"}} #-}

// -----

// expected-error @+1 {{expected a resource key, but found '1'}}
{-# external_resources: {1: {}} #-}

// -----

// expected-error @+1 {{expected a name after '%'}}
% = "other.op"() : () -> i32

// -----

// expected-error @+1 {{a result group must have at least one result}}
%a:0 = "other.op"() : () -> ()

// -----

// expected-error @+1 {{'other.op' has 1 result, but the SSA names bind 2}}
%a, %b = "other.op"() : () -> i32

// -----

%a = "other.op"() : () -> i32
// expected-error @+1 {{redefinition of SSA value '%a'}}
%a = "other.op"() : () -> i32

// -----

%a:2 = "other.op"() : () -> (i32, i32)
// expected-error @+1 {{invalid result number #2: '%a' names 2 values}}
"other.use"(%a#2) : (i32) -> ()

// -----

// expected-error @+1 {{an operation name must be UTF-8, not empty and without NUL}}
""() : () -> ()

// -----

// expected-error @+1 {{there is no dialect 'other', so its ops need the generic form}}
other.op

// -----

// expected-error @+1 {{expected an operation name, but found the type 'i32'; is a ':' missing?}}
%0 = arith.constant 1 i32

// -----

// expected-error @+1 {{expected a function type, but got 'i32'}}
"other.op"() : i32

// -----

// expected-error @+1 {{expected 0 operand types, but got 1}}
"other.op"() : (i32) -> ()

// -----

// expected-error @+1 {{the properties of a registered op must be a dictionary}}
%0 = "arith.constant"() <1> : () -> i64

// -----

// expected-error @+1 {{expected 'fastmath' to be}}
%0 = "arith.addf"(%0, %0) <{fastmath = 1}> : (f32, f32) -> f32

// -----

func.func @undefined_block() {
  // expected-error @+1 {{reference to an undefined block '^missing'}}
  cf.br ^missing
}

// -----

func.func @redefined_block() {
^twice:
  return
// expected-error @+1 {{redefinition of block '^twice'}}
^twice:
  return
}

// -----

func.func @labelled_entry(%x: i32) {
// expected-error @+1 {{the entry block of a region with named arguments cannot have a label}}
^entry:
  return
}

// -----

"other.use"(%x) : (i32) -> ()
// expected-error @+1 {{the argument '%x' is already in use}}
func.func @early_use(%x: i32) {
  return
}

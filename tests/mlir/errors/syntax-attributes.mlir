// RUN: --split-input-file --verify-diagnostics --allow-unregistered-dialect
// expected-error @+1 {{expected an attribute, but found '?'}}
#a = ?

// -----

// expected-error @+1 {{expected '"' to end the string on this line}}
#a = "unterminated

// -----

// expected-error @+1 {{unknown escape in a string}}
#a = "\q"

// -----

// expected-error @+1 {{a name after '@' starts with a letter or '_', or is in quotes}}
#a = @1

// -----

// expected-error @+1 {{expected ',' or ']', but found '2'}}
#a = [1 2]

// -----

// expected-error @+1 {{duplicate key 'a' in a dictionary}}
#a = {a, a}

// -----

// expected-error @+1 {{an attribute's name cannot be empty}}
#a = {"" = 1}

// -----

// expected-error @+1 {{a floating point literal cannot have the type 'i32'}}
#a = 1.5 : i32

// -----

// expected-error @+1 {{an integer literal cannot have the type 'none'}}
#a = 1 : none

// -----

// expected-error @+1 {{a negative integer cannot have the unsigned type 'ui8'}}
#a = -1 : ui8

// -----

// expected-error @+1 {{integer constant out of range for 'si8'}}
#a = 128 : si8

// -----

// expected-error @+1 {{a literal of type 'f32' needs a decimal point: '1.0'}}
#a = 1 : f32

// -----

// expected-error @+1 {{cannot have a minus sign}}
#a = -0x1 : f32

// -----

// expected-error @+1 {{hexadecimal float constant out of range for 'f16'}}
#a = 0x10000 : f16

// -----

// expected-error @+1 {{'f8E8M0FNU' has no negative values}}
#a = -1.0 : f8E8M0FNU

// -----

// expected-error @+1 {{whose width is a multiple of 8, but got 'i3'}}
#a = array<i3: 1>

// -----

// expected-error @+1 {{expected 'true' or 'false' as an element of type 'i1'}}
#a = array<i1: 0>

// -----

// expected-error @+1 {{expected a value of type 'i32', but found 'true'}}
#a = array<i32: true>

// -----

// expected-error @+1 {{needs a shaped type with a static shape, but got 'tensor<?xi32>'}}
#a = dense<1> : tensor<?xi32>

// -----

// expected-error @+1 {{the literal has the shape [2], but its type is 'tensor<3xi32>'}}
#a = dense<[1, 2]> : tensor<3xi32>

// -----

// expected-error @+1 {{do not all have the same shape}}
#a = dense<[[1], 2]> : tensor<2x1xi32>

// -----

// expected-error @+1 {{the literal has no elements}}
#a = dense<> : tensor<1xi32>

// -----

// expected-error @+1 {{tensor<3xi32>}}
#a = dense<(1, 2)> : tensor<3xi32>

// -----

// expected-error @+1 {{the literal has 2 elements}}
#a = dense<("a", "b")> : tensor<3x!other.string>

// -----

// expected-error @+1 {{expected a string of '0x' and pairs of hexadecimal digits}}
#a = dense<"0x1"> : tensor<1xi8>

// -----

// expected-error @+1 {{a dense resource needs a shaped type, but got 'i32'}}
#a = dense_resource<blob> : i32

// -----

// expected-error @+1 {{expected an integer, but found a floating point literal}}
#a = strided<[1.5]>

// -----

// expected-error @+1 {{expected an integer or '?'}}
#a = strided<[x]>

// -----

// expected-error @+1 {{integer value too large}}
#a = strided<[-9223372036854775808]>

// -----

// expected-error @+1 {{distinct[0] already refers to 1 : i64}}
#a = [distinct[0]<1>, distinct[0]<2>]

// -----

// expected-error @+1 {{redefinition of the identifier 'i'}}
#a = affine_map<(i, i) -> (i)>

// -----

// expected-error @+1 {{use of the undeclared identifier 'j'}}
#a = affine_map<(i) -> (j)>

// -----

// expected-error @+1 {{expected an affine expression}}
#a = affine_map<(i) -> (i +)>

// -----

// expected-error @+1 {{one operand of '*' must be constant or symbolic}}
#a = affine_map<(i) -> (i * i)>

// -----

// expected-error @+1 {{the right operand of 'mod' must be constant or symbolic}}
#a = affine_map<(i) -> (4 mod i)>

// -----

// expected-error @+1 {{integer value too large}}
#a = affine_map<(i) -> (i + 9223372036854775808)>

// -----

// expected-error @+1 {{integer value too large}}
#a = affine_map<(i) -> (i - 9223372036854775808 floordiv 2)>

// -----

// expected-error @+1 {{expected '==', '>=' or '<=' in an affine constraint}}
#a = affine_set<(i) : (i > 0)>

// -----

// expected-error @+1 {{expected a location, but found 'nowhere'}}
#a = loc(nowhere)

// -----

// expected-error @+1 {{4294967296 is too large for a line number}}
#a = loc("file":4294967296)

// -----

// expected-error @+1 {{one of}}
#a = #arith.fastmath<quick>

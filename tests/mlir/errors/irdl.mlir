// RUN: --split-input-file --verify-diagnostics
irdl.dialect @toy {
  // expected-error @+1 {{expects at most one 'irdl.operands' op in its body}}
  irdl.operation @example {
    %0 = irdl.any
    irdl.operands(a: %0)
    irdl.operands(b: %0)
  }
}
// -----
irdl.dialect @toy {
  // expected-error @+1 {{uses the name 'a' for more than one parameter, operand, result, attribute or region}}
  irdl.operation @example {
    %0 = irdl.any
    irdl.operands(a: %0)
    irdl.results(a: %0)
  }
}
// -----
irdl.dialect @toy {
  irdl.type @example {
    %0 = irdl.any
    // expected-error @+1 {{expects one name, and one variadicity where they apply, for each of its 1 constraint}}
    "irdl.parameters"(%0) <{names = []}> : (!irdl.attribute) -> ()
  }
}
// -----
irdl.dialect @toy {
  irdl.type @example {
    %0 = irdl.any
    // expected-error @+1 {{expects distinct names of letters, digits and '_' that do not start with a digit, but got 'a'}}
    irdl.parameters(a: %0, a: %0)
  }
}
// -----
irdl.dialect @toy {
  irdl.operation @example {
    // expected-error @+1 {{expects numberOfBlocks to be positive}}
    %0 = irdl.region with size 0
  }
}
// -----
irdl.dialect @toy {
  irdl.operation @example {
    // expected-error @+1 {{expects exactly one of base_ref and base_name}}
    %0 = irdl.base
  }
}
// -----
irdl.dialect @toy {
  irdl.operation @example {
    // expected-error @+1 {{expects base_name to start with '!' for a type or '#' for an attribute}}
    %0 = irdl.base "builtin.integer"
  }
}
// -----
irdl.dialect @toy {
  irdl.operation @example {
    // expected-error @+1 {{refers to @toy::@missing, which is not a type or attribute definition}}
    %0 = irdl.base @toy::@missing
  }
}

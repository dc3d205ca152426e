irdl.dialect @shapes {
  irdl.attribute @flat
  irdl.type @point {
    %half = irdl.is f16
    %single = irdl.is f32
    %float = irdl.any_of(%half, %single)
    irdl.parameters(coordinate: %float)
  }
  irdl.operation @distance {
    %any = irdl.any
    %point = irdl.parametric @shapes::@point<%any>
    %integer = irdl.base "#builtin.integer"
    irdl.operands(from: %point, to: optional %point)
    irdl.results(length: %any)
    irdl.attributes {"norm" = %integer}
  }
  irdl.operation @each {
    %base = irdl.base @shapes::@point
    %point = irdl.all_of(%base)
    %body = irdl.region(%point) with size 1
    irdl.operands(points: variadic %point)
    irdl.regions(body: %body)
  }
}
module {
  irdl.dialect @native {
    irdl.type @checked {
      %0 = irdl.c_pred "true"
    }
  }
}

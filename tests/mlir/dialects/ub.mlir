func.func @undefined() {
  %0 = ub.poison : vector<4xi32>
  ub.unreachable
}

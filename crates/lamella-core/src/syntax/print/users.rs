//! The comments that say what uses each value.

use rustc_hash::FxHashSet;

use super::OpPrinter;
use crate::{Op, Value};

impl OpPrinter<'_> {
    /// What follows `op` on its last line.
    pub(super) fn op_users_comment(&mut self, op: Op) {
        let ir = self.ir;
        let results = op.results(ir);
        let mut users = results.clone().flat_map(|result| result.users(ir));
        match users.next() {
            None if !results.is_empty() => self.text(" // unused"),
            None if op.operands(ir).is_empty() => self,
            None => self.text(" // id: ").user(op),
            Some(first) => {
                let is_single = first.results(ir).len() <= 1 && users.all(|user| user == first);
                let (open, close) = if results.len() > 1 { ("(", ")") } else { ("", "") };
                self.text(if is_single { " // user: " } else { " // users: " });
                self.comma_separated(results, |p, result| _ = p.text(open).users_of(result).text(close))
            }
        };
    }

    /// A line of its own about a block argument.
    pub(super) fn argument_users_comment(&mut self, argument: Value) {
        let verb = if argument.is_unused(self.ir) { " is " } else { " is used by " };
        self.indentation().text("// ").value(argument).text(verb).users_of(argument).text("\n");
    }

    fn users_of(&mut self, value: Value) -> &mut Self {
        if value.is_unused(self.ir) {
            return self.text("unused");
        }
        let mut seen = FxHashSet::default();
        self.comma_separated(value.users(self.ir).filter(|&user| seen.insert(user)), |p, user| _ = p.user(user))
    }

    /// The results of `op`, or the number that stands for it.
    fn user(&mut self, op: Op) -> &mut Self {
        match (op.results(self.ir), self.names.op(op)) {
            (results, _) if !results.is_empty() => self.values(results),
            (_, Some(number)) => self.text("%").int(number as i64),
            (_, None) => self.text("<<UNKNOWN OPERATION>>"),
        }
    }
}

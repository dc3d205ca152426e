//! `view-op-graph`: the flow of data and control, in Graphviz's DOT language.

use std::fmt::Write as _;
use std::io::Write as _;
use std::sync::Arc;

use lamella_core::support::grow_stack;
use lamella_core::syntax::{PrintOptions, Printer};
use lamella_core::{Block, Ir, Op, Type, Value, ValueDef};
use rustc_hash::FxHashMap;

use crate::manager::PassInfo;

/// What a graph shows.
#[derive(Clone, Copy, Debug)]
pub struct GraphOptions {
    /// The most characters of a type or attribute.
    pub max_label_length: usize,
    /// The attributes of ops.
    pub attributes: bool,
    /// The types of values.
    pub types: bool,
    /// An edge from each value to its users.
    pub data_flow: bool,
    /// A dashed edge from each op to what runs next.
    pub control_flow: bool,
}

pub const INFO: PassInfo = PassInfo {
    name: "view-op-graph",
    summary: "Write the ops as a Graphviz graph, on standard error",
    options: &[
        ("max-label-len", "20", "The most characters of a type or attribute"),
        ("print-attrs", "true", "Show attributes"),
        ("print-result-types", "true", "Show types"),
        ("print-data-flow-edges", "true", "Join values to their users"),
        ("print-control-flow-edges", "false", "Join each op to what runs next"),
    ],
    create: |options| {
        let options = GraphOptions {
            max_label_length: options.get("max-label-len")?,
            attributes: options.get("print-attrs")?,
            types: options.get("print-result-types")?,
            data_flow: options.get("print-data-flow-edges")?,
            control_flow: options.get("print-control-flow-edges")?,
        };
        Ok(Arc::new(move |ir: &mut Ir, root| {
            _ = std::io::stderr().write_all(to_dot(ir, root, options).as_bytes());
            Ok(())
        }))
    },
};

/// The graph of `root` and all that is inside it. Ops with regions, and their blocks, are clusters.
pub fn to_dot(ir: &Ir, root: Op, options: GraphOptions) -> String {
    let out =
        "digraph {\nnode [shape=box, style=\"filled,rounded\", fillcolor=\"#e3edf9\", fontname=monospace]\n".into();
    let mut graph = Graph { ir, options, out, nodes: FxHashMap::default() };
    graph.op(root);
    root.pre_order(ir).for_each(|op| graph.edges(op));
    graph.out + "}\n"
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Op(Op),
    Argument(Value),
}

struct Graph<'a> {
    ir: &'a Ir,
    options: GraphOptions,
    out: String,
    nodes: FxHashMap<Node, usize>,
}

/// `lines` as a DOT string in which every character stands for itself.
fn label(lines: &[String]) -> String {
    let mut text = String::new();
    for line in lines {
        for next in line.chars() {
            match next {
                '"' | '\\' => text.extend(['\\', next]),
                '&' => text += "&amp;",
                _ => text.push(if next.is_control() { char::REPLACEMENT_CHARACTER } else { next }),
            }
        }
        text += "\\l";
    }
    format!("\"{text}\"")
}

impl Graph<'_> {
    fn shortened(&self, text: String) -> String {
        match text.char_indices().nth(self.options.max_label_length) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text,
        }
    }

    fn type_line(&self, ty: Type) -> Option<String> {
        self.options.types.then(|| format!(": {}", self.shortened(ty.to_text(self.ir))))
    }

    fn node(&mut self, node: Node, lines: &[String], style: &str) {
        _ = writeln!(self.out, "n{} [label={}{style}]", self.nodes.len(), label(lines));
        self.nodes.insert(node, self.nodes.len());
    }

    fn op(&mut self, op: Op) {
        let ir = self.ir;
        let mut lines = vec![op.name(ir).text(ir).to_owned()];
        lines.extend(op.results(ir).types().filter_map(|ty| self.type_line(ty)));
        let brief = PrintOptions { elide_elements_above: Some(16), ..PrintOptions::DEFAULT };
        for entry in op.attributes(ir).iter().filter(|_| self.options.attributes) {
            let mut printer = Printer::with_options(ir, &brief);
            printer.attribute(entry.value);
            lines.push(format!("{} = {}", entry.name.text(ir), self.shortened(printer.finish())));
        }
        if op.region_count(ir) == 0 {
            return self.node(Node::Op(op), &lines, "");
        }
        _ = writeln!(self.out, "subgraph cluster_{} {{\nstyle=solid; color=gray40", self.out.len());
        self.node(Node::Op(op), &lines, ", fillcolor=\"#fdeccd\"");
        op.regions(ir).flat_map(|region| region.blocks(ir)).for_each(|block| grow_stack(|| self.block(block)));
        self.out += "}\n";
    }

    fn block(&mut self, block: Block) {
        let ir = self.ir;
        _ = writeln!(self.out, "subgraph cluster_{} {{\nstyle=dashed; color=gray70", self.out.len());
        for (position, argument) in block.arguments(ir).enumerate() {
            let lines: Vec<_> =
                [format!("argument {position}")].into_iter().chain(self.type_line(argument.ty(ir))).collect();
            self.node(Node::Argument(argument), &lines, ", fillcolor=\"#e4f4e1\"");
        }
        block.ops(ir).for_each(|op| self.op(op));
        self.out += "}\n";
    }

    /// Joins two nodes, unless one is outside the graph.
    fn edge(&mut self, from: Node, to: Node, style: &str) {
        if let (Some(from), Some(to)) = (self.nodes.get(&from), self.nodes.get(&to)) {
            _ = writeln!(self.out, "n{from} -> n{to} [{style}]");
        }
    }

    fn edges(&mut self, op: Op) {
        let (ir, options) = (self.ir, self.options);
        for (position, value) in op.operands(ir).enumerate().filter(|_| options.data_flow) {
            let from = if let ValueDef::Result(definer, _) = value.def(ir) {
                Node::Op(definer)
            } else {
                Node::Argument(value)
            };
            let style = if op.operands(ir).len() > 1 { format!("label={position}") } else { String::new() };
            self.edge(from, Node::Op(op), &style);
        }
        let entered = op.successors(ir).chain(op.regions(ir).filter_map(|region| region.entry(ir)));
        for next in entered.filter_map(|block| block.first_op(ir)).chain(op.next(ir)).filter(|_| options.control_flow) {
            self.edge(Node::Op(op), Node::Op(next), "style=dashed, color=firebrick");
        }
    }
}

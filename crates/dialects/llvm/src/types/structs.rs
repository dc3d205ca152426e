//! The bodies of structs. Those of identified structs belong to the context, and are set once.

use lamella_core::model::PropertyKind;
use lamella_core::support::grow_stack;
use lamella_core::{Attribute, Context, Identifier, Type, TypeList};
use parking_lot::RwLock;
use rustc_hash::{FxHashMap, FxHashSet};

use super::definitions::verify_elements;
use super::{ArrayType, StructType, TypeArrayAttr};

/// The most types in the texts of all structs of one cycle together.
const MAX_CYCLE_EXPANSION: usize = 100_000;

/// The elements of a struct that is not opaque.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct StructBody {
    /// An array of type attributes.
    elements: Attribute,
    /// Whether there is no padding between the elements.
    pub is_packed: bool,
    /// Whether setting this body made the struct contain itself. Each cycle of structs has one such body.
    closes_cycle: bool,
}

impl StructBody {
    /// The types of the elements.
    pub fn elements(self, cx: &Context) -> TypeList {
        TypeArrayAttr::read(cx, self.elements).unwrap_or_default()
    }

    /// The type of the element at `index`.
    pub fn element(self, cx: &Context, index: usize) -> Option<Type> {
        self.elements.as_array(cx)?.get(index)?.as_type(cx)
    }

    pub(super) fn closes_cycle(self) -> bool {
        self.closes_cycle
    }
}

struct Definition {
    /// `None` if the struct was declared opaque.
    body: Option<StructBody>,
    /// Whether every struct that it contains was defined before it, so that it can never be part of a cycle.
    is_complete: bool,
}

#[derive(Default)]
struct IdentifiedStructs {
    definitions: FxHashMap<StructType, Definition>,
    /// The last suffix that [`StructType::new_identified`] gave to each name.
    suffixes: FxHashMap<Identifier, u64>,
}

impl IdentifiedStructs {
    fn of(cx: &Context) -> &RwLock<Self> {
        cx.dialect_state()
    }

    /// Gives `ty`, which has no definition yet, its body.
    fn define(&mut self, cx: &Context, ty: StructType, elements: &[Type], is_packed: bool) -> Result<(), String> {
        let mut closes_cycle = false;
        let mut is_complete = true;
        let mut visited = FxHashSet::default();
        let mut worklist = elements.to_vec();
        while let Some(element) = worklist.pop() {
            if !visited.insert(element) {
                continue;
            }
            worklist.extend(ArrayType::cast(cx, element).map(|array| array.element_type(cx)));
            let Some(inner) = StructType::cast(cx, element) else { continue };
            match (inner.literal_body(cx), self.definitions.get(&inner)) {
                (Some(body), _) => worklist.extend(body),
                (_, Some(Definition { body: Some(body), is_complete: false })) => worklist.extend(body.elements(cx)),
                (_, Some(_)) => {}
                (None, None) => {
                    is_complete = false;
                    closes_cycle |= inner == ty;
                }
            }
        }
        let body = StructBody { elements: TypeArrayAttr::write(cx, elements.into()), is_packed, closes_cycle };
        self.definitions.insert(ty, Definition { body: Some(body), is_complete });
        // MLIR's syntax spells out a struct wherever it is not inside itself, which takes exponential space in general.
        let mut budget = MAX_CYCLE_EXPANSION;
        let mut starts = visited.into_iter().filter(|&start| StructType::cast(cx, start).is_some());
        if closes_cycle && !starts.all(|start| self.expand(cx, start, &mut FxHashSet::default(), &mut budget)) {
            self.definitions.remove(&ty);
            return Err(format!(
                "the text of structs that contain each other is limited to {MAX_CYCLE_EXPANSION} types"
            ));
        }
        Ok(())
    }

    /// Subtracts the number of types in the text of `ty` from `budget`, and returns whether it sufficed.
    fn expand(&self, cx: &Context, ty: Type, enclosing: &mut FxHashSet<Type>, budget: &mut usize) -> bool {
        let Some(remaining) = budget.checked_sub(1) else { return false };
        *budget = remaining;
        let elements = match StructType::cast(cx, ty).map(|ty| (ty.literal_body(cx), self.definitions.get(&ty))) {
            Some((Some(elements), _)) => elements,
            Some((_, Some(Definition { body: Some(body), is_complete: false }))) => body.elements(cx),
            _ => ArrayType::cast(cx, ty).map(|array| array.element_type(cx)).into_iter().collect(),
        };
        let is_identified = StructType::cast(cx, ty).is_some_and(|ty| ty.name(cx).is_some());
        if is_identified && !enclosing.insert(ty) {
            return true;
        }
        let fits = elements.into_iter().all(|element| grow_stack(|| self.expand(cx, element, enclosing, budget)));
        enclosing.remove(&ty);
        fits
    }
}

impl StructType {
    /// The struct of `elements` that has no name.
    pub fn get_literal(cx: &Context, elements: &[Type], is_packed: bool) -> Self {
        Self::get(cx, None, Some(elements.into()), is_packed)
    }

    /// The struct called `name`. It is opaque until [`Self::set_body`] is called.
    pub fn get_identified(cx: &Context, name: Identifier) -> Self {
        Self::get(cx, Some(name), None, false)
    }

    /// The struct called `name`. Unless it already has a body, it stays opaque: [`Self::set_body`] fails.
    pub fn get_opaque(cx: &Context, name: Identifier) -> Self {
        let ty = Self::get_identified(cx, name);
        let opaque = Definition { body: None, is_complete: true };
        IdentifiedStructs::of(cx).write().definitions.entry(ty).or_insert(opaque);
        ty
    }

    /// A new struct of `elements`. It is called `name`, with a suffix such as `.1` if that name has a definition.
    pub fn new_identified(cx: &Context, name: Identifier, elements: &[Type], is_packed: bool) -> Result<Self, String> {
        verify_elements(cx, elements, "a struct")?;
        let mut structs = IdentifiedStructs::of(cx).write();
        let mut ty = Self::get_identified(cx, name);
        while structs.definitions.contains_key(&ty) {
            let suffix = structs.suffixes.entry(name).or_default();
            *suffix += 1;
            let mut text = name.text(cx).to_vec();
            text.extend(format!(".{suffix}").bytes());
            ty = Self::get_identified(cx, Identifier::new(cx, text));
        }
        structs.define(cx, ty, elements, is_packed)?;
        Ok(ty)
    }

    /// Sets the body of an identified struct. This fails if the struct already has a different one.
    pub fn set_body(self, cx: &Context, elements: &[Type], is_packed: bool) -> Result<(), String> {
        let name = self.name(cx).ok_or("the body of a literal struct cannot be set")?.text(cx);
        verify_elements(cx, elements, "a struct")?;
        let mut structs = IdentifiedStructs::of(cx).write();
        match structs.definitions.get(&self).map(|definition| definition.body) {
            None => structs.define(cx, self, elements, is_packed)?,
            Some(Some(body)) if body.is_packed == is_packed && body.elements(cx)[..] == *elements => {}
            Some(Some(_)) => return Err(format!("struct \"{name}\" already has a different body in this context")),
            Some(None) => return Err(format!("struct \"{name}\" is already declared opaque in this context")),
        }
        Ok(())
    }

    /// Its body, unless it is opaque.
    #[inline]
    pub fn body(self, cx: &Context) -> Option<StructBody> {
        match *self.parameters_as(cx, Self::MODEL)? {
            [Attribute::UNIT, elements, packed] => {
                Some(StructBody { elements, is_packed: packed == Attribute::TRUE, closes_cycle: false })
            }
            _ => IdentifiedStructs::of(cx).read().definitions.get(&self)?.body,
        }
    }
}

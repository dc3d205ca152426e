//! Global variables and aliases.

use cranelift_module::DataDescription;
use lamella_core::numbers::ApInt;
use lamella_core::support::grow_stack;
use lamella_core::{Attribute, AttributeData, Context, Identifier, Ir, Op, Type};
use lamella_llvm::types::LlvmType;
use lamella_llvm::{self as llvm, AliasOp, GlobalOp, Layout, Linkage};
use memmap2::MmapMut;

use crate::abi::Abi;
use crate::attributes::read_alignment;
use crate::parts::{self, Lanes, Unsupported, unsupported};
use crate::unit::{Body, PAGE_SIZE, Symbol, Target, Unit};

/// The largest global variable that is not all zeros, in bytes.
const MAX_INITIALIZED_SIZE: u64 = 1 << 31;
const MAX_ALIGNMENT: u64 = 1 << 24;
/// From this size on, a global variable has a memory mapping of its own, whose pages are committed on first use.
const MIN_MAPPED_SIZE: u64 = 1 << 16;

/// The address `offset` bytes after the symbol `name`.
#[derive(Clone, Copy)]
pub struct SymbolOffset {
    pub name: Identifier,
    pub offset: u64,
}

impl Unit<'_> {
    /// Defines `op`, and returns the code that computes its value, if it has any.
    pub fn define_global(&mut self, op: GlobalOp) -> Result<Option<Body>, Unsupported> {
        let ir = self.ir;
        let name = op.sym_name(ir);
        let ty = op.global_type(ir);
        let region = Some(op.initializer(ir)).filter(|region| !region.is_empty(ir));
        let has_value = op.value(ir).is_some() || region.is_some();
        Lanes::of(ir, llvm::types::pointer(ir, op.addr_space(ir)))?;
        match op.linkage(ir) {
            // These lists keep symbols from being removed, and no symbol is removed here.
            Linkage::Appending if name.text(ir) == "llvm.used" || name.text(ir) == "llvm.compiler.used" => {
                return Ok(None);
            }
            Linkage::Appending => return Err("the linkage 'appending' is not supported".into()),
            Linkage::AvailableExternally => return Ok(None),
            Linkage::External | Linkage::ExternWeak if !has_value => return Ok(None),
            _ => {}
        }
        let layout = Layout::of(ir, ty).ok_or_else(|| unsupported(ir, ty))?;
        let section = op.section(ir).map(|section| section.text(ir).to_string());
        let alignment = match read_alignment(ir, *op, MAX_ALIGNMENT)? {
            Some(stated) if section.is_some() => stated,
            stated => stated.unwrap_or(1).max(layout.alignment.min(MAX_ALIGNMENT)),
        };
        let bytes = match op.value(ir).filter(|&value| layout.size > 0 && !is_zero_initializer(ir, value)) {
            Some(_) if layout.size > MAX_INITIALIZED_SIZE => {
                return Err(format!("its value has {} bytes, but the limit is {MAX_INITIALIZED_SIZE}", layout.size));
            }
            Some(value) => {
                Some(bytes_of(ir, value, ty, layout.size as usize).ok_or("its value does not fit its type")?)
            }
            None => None,
        };
        let is_blank = |op: Op| {
            op.is::<llvm::ZeroOp>(ir)
                || op.is::<llvm::UndefOp>(ir)
                || op.is::<llvm::PoisonOp>(ir)
                || op.is::<llvm::ReturnOp>(ir)
        };
        let region = region.filter(|region| !region.ops(ir).all(is_blank));
        let is_object_file = self.target == Target::ObjectFile;
        if is_object_file && region.is_some() {
            return Err("an object file cannot have a global that a region computes".into());
        }
        let is_run_by_loader = |section: &&String| {
            [".init", ".fini", ".preinit", ".ctors", ".dtors"].iter().any(|prefix| section.starts_with(prefix))
        };
        if let Some(section) = section.as_ref().filter(is_run_by_loader) {
            return Err(format!(
                "the section '{section}' is not supported; use llvm.mlir.global_ctors or global_dtors"
            ));
        }
        let symbol = if !is_object_file && (alignment > PAGE_SIZE || layout.size >= MIN_MAPPED_SIZE) {
            Symbol::Address(self.map_global(layout.size, alignment, bytes.as_deref().unwrap_or_default())?)
        } else {
            let mut data = DataDescription::new();
            data.set_align(alignment);
            data.custom_section = section;
            match bytes {
                Some(bytes) => data.define(bytes.into()),
                None if data.custom_section.is_some() && layout.size <= MAX_INITIALIZED_SIZE => {
                    data.define(vec![0; layout.size as usize].into())
                }
                None if data.custom_section.is_some() => return Err(unsupported(ir, ty)),
                None => data.define_zeroinit(layout.size.max(1) as usize),
            }
            let is_writable = !is_object_file || !op.constant(ir) || op.externally_initialized(ir);
            let id = self.module.declare_anonymous_data(is_writable, false).map_err(|error| error.to_string())?;
            self.module.define_data(id, &data).map_err(|error| error.to_string())?;
            Symbol::Data(id)
        };
        self.add_symbol(*op, name, symbol, false);

        let Some(region) = region else { return Ok(None) };
        let abi = Abi::new(self, &[], None)?;
        let id = self.module.declare_anonymous_function(&abi.signature).map_err(|error| error.to_string())?;
        self.contents.constructors.push(id);
        Ok(Some(Body { id, abi: abi.into(), region, destination: Some(name), alignment: None }))
    }

    /// The address of `size` new bytes, which start with `bytes` and are zero after them.
    fn map_global(&mut self, size: u64, alignment: u64, bytes: &[u8]) -> Result<usize, Unsupported> {
        let mut mapping = MmapMut::map_anon((size + alignment) as usize)
            .map_err(|error| format!("cannot allocate {size} bytes: {error}"))?;
        let padding = mapping.as_ptr().align_offset(alignment as usize);
        mapping[padding..][..bytes.len()].copy_from_slice(bytes);
        let address = mapping.as_mut_ptr() as usize + padding;
        self.contents.mappings.push(mapping);
        Ok(address)
    }
}

/// Whether zeros are a valid initial content for `value`. This does not expand a splat.
fn is_zero_initializer(cx: &Context, value: Attribute) -> bool {
    match value.data(cx) {
        AttributeData::DenseElements(dense) => dense.is_splat() && dense.bytes().iter().all(|&byte| byte == 0),
        _ => llvm::attributes::is_untyped_constant(cx, value),
    }
}

/// The address that the region of `alias` computes. Its symbol may be another alias.
pub fn evaluate_alias(ir: &Ir, alias: AliasOp) -> Result<SymbolOffset, Unsupported> {
    let mut user = alias.initializer(ir).ops(ir).last();
    let mut offset = 0_u64;
    while let Some(op) = user.and_then(|user| user.operands(ir).next()?.defining_op(ir)) {
        if let Some(address) = op.cast::<llvm::AddressOfOp>(ir) {
            return Ok(SymbolOffset { name: address.global_name(ir), offset });
        } else if let Some(distance) = op.cast::<llvm::GEPOp>(ir).and_then(|op| compute_constant_offset(ir, op)) {
            offset = offset.wrapping_add(distance);
        } else if !op.is::<llvm::BitcastOp>(ir) && !op.is::<llvm::AddrSpaceCastOp>(ir) {
            return Err(format!("'{}' is not supported in the region of an alias", op.name(ir).text(ir)));
        }
        user = Some(op);
    }
    Err("its region must return the address of a symbol".into())
}

/// The number of bytes that `op` adds to its base, if all its indices are constants.
fn compute_constant_offset(ir: &Ir, op: llvm::GEPOp) -> Option<u64> {
    let mut operands = op.dynamic_indices(ir);
    let mut ty = op.elem_type(ir);
    let mut offset = 0_u64;
    for (depth, mut index) in op.raw_constant_indices(ir).into_iter().enumerate() {
        if index == llvm::DYNAMIC_INDEX {
            index = operands.next()?.defined_by::<llvm::ConstantOp>(ir)?.value(ir).as_i64(ir)?;
        }
        match LlvmType::of(ir, ty).filter(|_| depth > 0) {
            Some(LlvmType::Struct { members, .. }) => {
                offset = offset.wrapping_add(*Layout::of(ir, ty)?.offsets.get(index as usize)?);
                ty = members[index as usize];
                continue;
            }
            Some(LlvmType::Array(_, element) | LlvmType::Vector(_, element)) => ty = element,
            _ => {}
        }
        offset = offset.wrapping_add(Layout::of(ir, ty)?.size.wrapping_mul(index as u64));
    }
    Some(offset)
}

/// The `size` bytes of `value` as a `ty`.
fn bytes_of(cx: &Context, value: Attribute, ty: Type, size: usize) -> Option<Vec<u8>> {
    let stored = match value.data(cx) {
        AttributeData::DenseElements(dense)
            if dense.is_splat() && dense.count(cx).checked_mul(dense.stride()) == Some(size) =>
        {
            dense.bytes().repeat(dense.count(cx))
        }
        AttributeData::DenseElements(dense) if !dense.is_splat() => dense.bytes().to_vec(),
        AttributeData::DenseResource { resource, .. } => resource.blob(cx)?.bytes().to_vec(),
        _ => Vec::new(),
    };
    let holds_flags = value.ty(cx).is_some_and(|ty| ty.element_or_self(cx) == Type::I1);
    if stored.len() == size && !holds_flags {
        return Some(stored);
    }
    let (mut bytes, mut scalars) = (vec![0; size], llvm::scalar_bits(cx, value).ok()?.into_iter());
    write_scalars(cx, ty, &mut scalars, &mut bytes).filter(|()| scalars.len() == 0).map(|()| bytes)
}

fn write_scalars(cx: &Context, ty: Type, scalars: &mut std::vec::IntoIter<ApInt>, bytes: &mut [u8]) -> Option<()> {
    if let Some(mut members) = parts::members(cx, ty) {
        return members.try_for_each(|(member, offset)| {
            grow_stack(|| write_scalars(cx, member, scalars, &mut bytes[offset as usize..]))
        });
    }
    let Lanes { scalar, count } =
        Lanes::of(cx, ty).ok().filter(|lanes| lanes.count == 1 || lanes.scalar.width().is_multiple_of(8))?;
    for lane in bytes.chunks_mut(scalar.width().div_ceil(8) as usize).take(count) {
        lane.copy_from_slice(&scalars.next()?.sext_or_trunc(scalar.width()).low_u128().to_le_bytes()[..lane.len()]);
    }
    Some(())
}

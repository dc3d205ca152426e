//! What memory accesses promise about each other: access groups, alias scopes, type-based alias analysis (TBAA), and
//! relaxations of the memory model.

use lamella_core::model::properties::{AnyAttr, BoolAttr, I64Attr, StrAttr};
use lamella_core::model::{AttributeForm, CustomForm};
use lamella_core::syntax::{Delimiter, Parser, Printer};
use lamella_core::{Attribute, Identifier, Result, define_attribute};

use super::parameters::{DistinctAttr, array_kinds, parse_stripped, print_bare_list, union_kinds};

define_attribute! {
    /// A set of accesses, which a loop annotation can declare free of loop-carried dependences.
    AccessGroupAttr = "llvm.access_group" {
        parameters { id: DistinctAttr }
        syntax { "`<` struct(params) `>`" }
        alias { "access_group" }
    }

    /// A set of alias scopes that are compared with each other.
    AliasScopeDomainAttr = "llvm.alias_scope_domain" {
        parameters { id: AnyAttr, description?: StrAttr }
        syntax { "`<` struct(params) `>`" }
        alias { "alias_scope_domain" }
    }

    /// A set of accesses. One that has it in `noalias_scopes` does not alias one that has it in `alias_scopes`.
    AliasScopeAttr = "llvm.alias_scope" {
        parameters { id: AliasScopeIdAttr, domain: AliasScopeDomainAttr, description?: StrAttr }
        syntax { "`<` struct(params) `>`" }
        alias { "alias_scope" }
    }

    /// The root of a hierarchy of TBAA types.
    TBAARootAttr = "llvm.tbaa_root" {
        parameters { id?: StrAttr }
        syntax { "(`<` struct(params)^ `>`)?" }
        alias { "tbaa_root" }
    }

    /// A field of a TBAA type, or the parent of a scalar one: `<#int, 4>`.
    TBAAMemberAttr = "llvm.tbaa_member" {
        parameters { typeDesc: TBAANodeAttr, offset: I64Attr }
        syntax { "`<` params `>`" }
    }

    /// A TBAA type: `#llvm.tbaa_type_desc<id = "pair", members = {<#int, 0>, <#int, 4>}>`.
    TBAATypeDescriptorAttr = "llvm.tbaa_type_desc" {
        parameters { id: StrAttr, members: TBAAMemberArrayAttr }
        syntax { "`<` struct(params) `>`" }
        alias { "tbaa_type_desc" }
    }

    /// Says that an access is to the `access_type` at `offset` in a `base_type`.
    TBAATagAttr = "llvm.tbaa_tag" {
        parameters {
            base_type: TBAATypeDescriptorAttr, access_type: TBAATypeDescriptorAttr, offset: I64Attr,
            constant: BoolAttr = "false",
        }
        syntax { "`<` struct(params) `>`" }
        alias { "tbaa_tag" }
    }

    /// A memory model relaxation annotation: `#llvm.mmra_tag<"amdgpu-synchronize-as":"local">`.
    MMRATagAttr = "llvm.mmra_tag" {
        parameters { prefix: StrAttr, suffix: StrAttr }
        alias { "mmra_tag" }
        hooks { parse: parse_mmra_tag, print: print_mmra_tag }
    }
}

union_kinds! {
    AliasScopeIdAttr = "a distinct attribute or a string" { DistinctAttr, StrAttr }
    TBAANodeAttr = "a '#llvm.tbaa_root' or '#llvm.tbaa_type_desc' attribute" { TBAARootAttr, TBAATypeDescriptorAttr }
}

array_kinds! {
    AccessGroupArrayAttr: [AccessGroupAttr] = "an array of '#llvm.access_group' attributes", AttributeForm::Full;
    AliasScopeArrayAttr: [AliasScopeAttr] = "an array of '#llvm.alias_scope' attributes", AttributeForm::Full;
    TBAATagArrayAttr: [TBAATagAttr] = "an array of '#llvm.tbaa_tag' attributes", AttributeForm::Full;
    TBAAMemberArrayAttr: [TBAAMemberAttr] = "an array of '#llvm.tbaa_member' attributes",
        AttributeForm::custom(&MEMBERS_FORM);
}

static MEMBERS_FORM: CustomForm = CustomForm::new(
    &|p| p.at("{"),
    &|p| Ok(Attribute::array(p.context(), p.parse_list(Delimiter::Braces, parse_stripped::<TBAAMemberAttr>)?)),
    &|p, members| {
        print_bare_list::<TBAAMemberAttr>(p.text("{"), members);
        p.text("}");
    },
);

// A declarative format would read the colon as the start of the prefix's type.
fn parse_mmra_tag(p: &mut Parser<'_>) -> Result<MMRATagAttrParameters> {
    p.expect("<")?;
    let prefix = Identifier::new(p.context(), p.parse_string()?);
    p.expect(":")?;
    let suffix = Identifier::new(p.context(), p.parse_string()?);
    p.expect(">")?;
    Ok(MMRATagAttrParameters { prefix, suffix })
}

fn print_mmra_tag(p: &mut Printer<'_>, tag: MMRATagAttrParameters) {
    let cx = p.context();
    p.text("<").string(tag.prefix.text(cx)).text(":").string(tag.suffix.text(cx)).text(">");
}

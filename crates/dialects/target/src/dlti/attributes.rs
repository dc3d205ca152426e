//! The attributes of `dlti`. Most are lists of entries, each with a string or a type as its key.

use lamella_core::model::AttributeForm;
use lamella_core::model::properties::{AnyAttr, BoolAttr, I64Attr, array_of, to_array_of};
use lamella_core::syntax::{Delimiter, Parser, Printer};
use lamella_core::{Attribute, Context, Result, define_attribute, property_kinds};
use rustc_hash::FxHashSet;

property_kinds! {
    pub EntryKey as "AnyAttr": Attribute = "a string or a type", AttributeForm::Full,
        |cx, a| (a.as_string(cx).is_some() || a.as_type(cx).is_some()).then_some(a), |_, a| a;
    pub EntryList as "ArrayAttr": Vec<DataLayoutEntryAttr> = "an array of '#dlti.dl_entry' attributes",
        AttributeForm::Full, array_of::<DataLayoutEntryAttr, _>, to_array_of::<DataLayoutEntryAttr>;
}

define_attribute! {
    /// A key, which is a string or a type, with its value: `#dlti.dl_entry<"cores", 8>`.
    DataLayoutEntryAttr = "dlti.dl_entry" {
        parameters { key: EntryKey, value: AnyAttr }
    }

    /// The data layout of a module: `#dlti.dl_spec<index = 32, "dlti.endianness" = "little">`.
    DataLayoutSpecAttr = "dlti.dl_spec" {
        parameters { entries: EntryList }
        hooks {
            parse: |p| parse_entries(p).map(|entries| DataLayoutSpecAttrParameters { entries }),
            print: |p, spec: DataLayoutSpecAttrParameters| print_entries(p, &spec.entries),
            verify: |cx, spec: DataLayoutSpecAttrParameters| verify_keys(cx, &spec.entries),
        }
    }

    /// Any information by key: `#dlti.map<"cache" = #dlti.map<"levels" = 3>>`.
    MapAttr = "dlti.map" {
        parameters { entries: EntryList }
        hooks {
            parse: |p| parse_entries(p).map(|entries| MapAttrParameters { entries }),
            print: |p, map: MapAttrParameters| print_entries(p, &map.entries),
            verify: |cx, map: MapAttrParameters| verify_keys(cx, &map.entries),
        }
    }

    /// The properties of one device: `#dlti.target_device_spec<"vector_width" = 256>`.
    TargetDeviceSpecAttr = "dlti.target_device_spec" {
        parameters { entries: EntryList }
        hooks {
            parse: |p| parse_entries(p).map(|entries| TargetDeviceSpecAttrParameters { entries }),
            print: |p, spec: TargetDeviceSpecAttrParameters| print_entries(p, &spec.entries),
            verify: |cx, spec: TargetDeviceSpecAttrParameters| verify_string_keys(cx, &spec.entries),
        }
    }

    /// The devices of a system, by id: `#dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"cores" = 8>>`.
    TargetSystemSpecAttr = "dlti.target_system_spec" {
        parameters { entries: EntryList }
        hooks {
            parse: |p| parse_entries(p).map(|entries| TargetSystemSpecAttrParameters { entries }),
            print: |p, spec: TargetSystemSpecAttrParameters| print_entries(p, &spec.entries),
            verify: verify_system,
        }
    }

    /// The alignment of function pointers in bits, and whether it is also a multiple of each function's alignment.
    FunctionPointerAlignmentAttr = "dlti.function_pointer_alignment" {
        parameters { alignment: I64Attr, function_dependent: BoolAttr }
        syntax { "`<` $alignment `,` `function_dependent` `=` $function_dependent `>`" }
    }
}

/// The value at the path `keys` in `attribute`, through nested maps and specifications.
pub fn query(cx: &Context, attribute: Attribute, keys: &[Attribute]) -> Option<Attribute> {
    keys.iter().try_fold(attribute, |table, &key| {
        let entries = (MapAttr::cast(cx, table).map(|map| map.entries(cx)))
            .or_else(|| DataLayoutSpecAttr::cast(cx, table).map(|spec| spec.entries(cx)))
            .or_else(|| TargetDeviceSpecAttr::cast(cx, table).map(|spec| spec.entries(cx)))
            .or_else(|| TargetSystemSpecAttr::cast(cx, table).map(|spec| spec.entries(cx)))?;
        entries.into_iter().find(|entry| entry.key(cx) == key).map(|entry| entry.value(cx))
    })
}

/// Reads `key = value` or `#dlti.dl_entry<key, value>`.
fn parse_entry(p: &mut Parser<'_>) -> Result<DataLayoutEntryAttr> {
    let cx = p.context();
    let position = p.position();
    let first = p.parse_attribute()?;
    if let Some(entry) = DataLayoutEntryAttr::cast(cx, first) {
        return Ok(entry);
    }
    if first.as_string(cx).is_none() && first.as_type(cx).is_none() {
        let message = format!("expected a string, a type or a '#dlti.dl_entry', but got {}", first.display(cx));
        return Err(p.error_at(position, message));
    }
    p.expect("=")?;
    Ok(DataLayoutEntryAttr::get(cx, first, p.parse_attribute()?))
}

fn parse_entries(p: &mut Parser<'_>) -> Result<Vec<DataLayoutEntryAttr>> {
    p.parse_list(Delimiter::Angle, parse_entry)
}

fn print_entries(p: &mut Printer<'_>, entries: &[DataLayoutEntryAttr]) {
    let cx = p.context();
    p.text("<").comma_separated(entries, |p, entry| {
        p.attribute(entry.key(cx)).text(" = ").attribute(entry.value(cx));
    });
    p.text(">");
}

fn verify_keys(cx: &Context, entries: &[DataLayoutEntryAttr]) -> Result<(), String> {
    let mut seen = FxHashSet::default();
    for key in entries.iter().map(|entry| entry.key(cx)) {
        if key.as_string(cx).is_some_and(|text| text.is_empty()) {
            return Err("the key of an entry must not be the empty string".into());
        }
        if !seen.insert(key) {
            return Err(format!("the key {} is in more than one entry", key.display(cx)));
        }
    }
    Ok(())
}

fn verify_string_keys(cx: &Context, entries: &[DataLayoutEntryAttr]) -> Result<(), String> {
    if entries.is_empty() {
        return Err("a target specification must have at least one entry".into());
    }
    if let Some(ty) = entries.iter().find_map(|entry| entry.key(cx).as_type(cx)) {
        return Err(format!("the keys of a target specification must be strings, but got '{}'", ty.display(cx)));
    }
    verify_keys(cx, entries)
}

fn verify_system(cx: &Context, spec: TargetSystemSpecAttrParameters) -> Result<(), String> {
    verify_string_keys(cx, &spec.entries)?;
    match spec.entries.iter().find(|entry| TargetDeviceSpecAttr::cast(cx, entry.value(cx)).is_none()) {
        Some(entry) => Err(format!(
            "the value of device {} must be a '#dlti.target_device_spec', but got {}",
            entry.key(cx).display(cx),
            entry.value(cx).display(cx)
        )),
        None => Ok(()),
    }
}

//! Dispatch on the type of an op.

/// Defines an enum whose variants stand for op types, so that `match` can dispatch on an op without its name.
///
/// `Variant(Handle)` holds the op as that typed handle, and `Variant = First | Second` stands for any of those ops.
/// `classify(ir, op)` compares the address of the op's model with each in turn, so list frequent ops first.
#[macro_export]
macro_rules! op_enum {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident {
            $($(#[$variant_meta:meta])* $variant:ident $(($handle:path))? $(= $($member:path)|+)?),+ $(,)?
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy)]
        $visibility enum $name {
            $($(#[$variant_meta])* $variant $(($handle))?),+
        }

        impl $name {
            /// The variant for `op`, if it has one.
            $visibility fn classify(ir: &::lamella_core::Ir, op: ::lamella_core::Op) -> Option<Self> {
                let model = op.model(ir);
                $(
                    $(if ::std::ptr::eq(model, <$handle>::MODEL) {
                        return op.cast::<$handle>(ir).map(Self::$variant);
                    })?
                    $(if $(::std::ptr::eq(model, <$member>::MODEL))||+ {
                        return Some(Self::$variant);
                    })?
                )+
                None
            }
        }
    };
}

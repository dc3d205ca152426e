//! Why a definition, or a use of one, is invalid.

crate::define_error! {
    /// Why parameters do not fit a [`ParametricModel`](super::ParametricModel).
    pub enum ParameterError {
        /// The definition has another number of parameters, which `expected` gives with its noun.
        Count { definition: String, expected: String, actual: usize } =>
            "'{definition}' takes {expected}, but got {actual}",
        /// A parameter, whose text is `actual`, does not meet its constraint.
        Mismatch { definition: String, parameter: String, expected: String, actual: String } =>
            "parameter '{parameter}' of '{definition}' must be {expected}, but got {actual}",
        /// The definition's `verify` hook failed.
        Rejected { reason: String } => "{reason}",
    }

    /// Why the result types of an op cannot be inferred.
    pub enum InferenceError {
        /// The signature does not determine the type of `result`.
        Undetermined { result: String } => "the type of result '{result}' does not follow from the operands",
        /// The `infer` hook gave no type for the requested result.
        TooFewTypes => "too few types were inferred",
        /// The `infer` hook failed.
        Rejected { reason: String } => "{reason}",
    }

    /// How an [`OpModel`](super::OpModel) contradicts itself.
    pub enum DefinitionError {
        /// Two operands, results, properties, regions or successors have this name.
        DuplicateName { name: String } => "'{name}' names two parts of the op",
        /// The part `name` has an index that is out of range.
        DanglingReference { name: String } => "'{name}' refers to a type variable or property that does not exist",
        /// A slot in `segments` is out of range.
        MissingSegmentSizes => "the segment sizes are not among the properties",
        /// A variadic group of regions or successors is followed by another group.
        VariadicNotLast { name: String } => "'{name}' is variadic, so it must come last",
        /// The constraint on the part `name` has more parameter constraints than their definition has parameters.
        ExcessConstraints { name: String } => "'{name}' constrains a parameter that does not exist",
        /// The assembly format is malformed, or does not fit the signature.
        Syntax { reason: String } => "{reason}",
    }

    /// Why a type or attribute cannot be kept as text.
    pub enum OpaqueDialectError {
        /// `dialect` is not an identifier.
        InvalidName { dialect: String } => "'{dialect}' is not a valid dialect name",
        /// The context neither knows `dialect` nor allows unregistered ones. `noun` is "type" or "attribute".
        Unregistered { noun: String, dialect: String } =>
            "this {noun} belongs to the unregistered dialect '{dialect}'; to keep it as text, pass \
             --allow-unregistered-dialect or set the context's allow_unregistered_dialects",
    }
}

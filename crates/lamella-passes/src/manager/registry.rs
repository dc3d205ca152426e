//! Passes and pipelines by name.

use std::sync::Arc;

use lamella_core::support::nearest_name;

use super::{Options, Pass, PassOption, Pipeline, PipelineError, ScheduledPass, Step};

/// How to make a pass from its options.
#[derive(Clone, Copy)]
pub struct PassInfo {
    /// Its name in pipelines.
    pub name: &'static str,
    /// What it does, in a line.
    pub summary: &'static str,
    /// Its options, in alphabetical order.
    pub options: &'static [PassOption],
    /// Makes it, or says what is wrong with the options.
    pub create: fn(&Options<'_>) -> Result<Arc<dyn Pass>, String>,
}

/// A name that stands for a sequence of passes.
#[derive(Clone, Copy)]
pub struct PipelineInfo {
    /// Its name in pipelines.
    pub name: &'static str,
    /// What it does, in a line.
    pub summary: &'static str,
    /// Its options, in alphabetical order.
    pub options: &'static [PassOption],
    /// Adds its steps to an empty pipeline that has the enclosing anchor, or says what is wrong with the options.
    pub build: fn(&mut Pipeline, &Options<'_>) -> Result<(), String>,
}

/// The passes and pipelines that pipelines may name.
#[derive(Clone, Default)]
pub struct PassRegistry {
    passes: Vec<PassInfo>,
    pipelines: Vec<PipelineInfo>,
    upstream_names: &'static str,
}

impl PassRegistry {
    /// Adds a pass.
    pub fn insert(&mut self, info: PassInfo) -> &mut Self {
        self.passes.push(info);
        self
    }

    /// Adds a pipeline.
    pub fn insert_pipeline(&mut self, info: PipelineInfo) -> &mut Self {
        self.pipelines.push(info);
        self
    }

    /// Sets the names of MLIR's passes, one on each line. Those that are not registered are reported as unsupported.
    pub fn set_upstream_names(&mut self, names: &'static str) -> &mut Self {
        self.upstream_names = names;
        self
    }

    /// The passes, in the order that they were added.
    pub fn iter(&self) -> impl Iterator<Item = &PassInfo> {
        self.passes.iter()
    }

    /// The pipelines, in the order that they were added.
    pub fn pipelines(&self) -> impl Iterator<Item = &PipelineInfo> {
        self.pipelines.iter()
    }

    /// The pass `name`.
    pub fn lookup(&self, name: &str) -> Result<&PassInfo, PipelineError> {
        self.iter().find(|info| info.name == name).ok_or_else(|| {
            if self.upstream_names.lines().any(|upstream_name| upstream_name == name) {
                return PipelineError::UnsupportedPass { name: name.into() };
            }
            let names = self.iter().map(|info| info.name).chain(self.pipelines().map(|info| info.name));
            let suggestion = nearest_name(name, names.filter(|other| *other != name));
            PipelineError::UnknownPass { name: name.into(), suggestion }
        })
    }

    /// Makes the pass `name` with `options`, such as `top-down=false max-iterations=3`.
    pub fn create(&self, name: &str, options: &str) -> Result<ScheduledPass, PipelineError> {
        let info = self.lookup(name)?;
        let options = Options::parse(info.name, info.options, options, self)?;
        let pass =
            (info.create)(&options).map_err(|message| PipelineError::InvalidOptions { pass: info.name, message })?;
        Ok(ScheduledPass { name: name.into(), options: options.to_pipeline_text(), anchor: None, pass })
    }

    /// Adds to `steps`, which run on `anchor`, the pass `name` or the steps of the pipeline `name`.
    pub(super) fn create_steps(
        &self,
        name: &str,
        options: &str,
        anchor: &str,
        steps: &mut Vec<Step>,
    ) -> Result<(), PipelineError> {
        let Some(info) = self.pipelines().find(|info| info.name == name) else {
            steps.push(Step::Pass(self.create(name, options)?));
            return Ok(());
        };
        let options = Options::parse(info.name, info.options, options, self)?;
        let mut pipeline = Pipeline::new(anchor);
        (info.build)(&mut pipeline, &options)
            .map_err(|message| PipelineError::InvalidOptions { pass: info.name, message })?;
        steps.append(&mut pipeline.steps);
        Ok(())
    }
}

//! The batch scripts. Every path and option in them is quoted, and none stands in an `#SBATCH` line,
//! whose quoting is not the shell's.

use std::path::Path;

use anyhow::{Context, Result};

pub struct Scripts {
    pub task: String,
    pub merge: String,
}

impl Scripts {
    /// `count` holds the arguments of `queenly count` that are the same for every task.
    pub fn new(
        dir: &Path,
        shards: usize,
        count: &[String],
        memory: Option<u64>,
    ) -> Result<Scripts> {
        let queenly = crate::invocation::current().program.as_ref();
        let queenly = queenly.ok().context("cannot find this program's own path")?;
        let places = format!("queenly={}\ndir={}", quoted(queenly)?, quoted(dir)?);
        let count = shlex::try_join(count.iter().map(String::as_str))?;
        let memory = memory.map(|bytes| format!("{bytes}B")).unwrap_or_default();
        let settings = format!("{places}\ncount=({count})\nshards={shards}\nmemory={memory}\n");
        // A checkout on Windows may have given the templates carriage returns.
        let fill = |template: &str, settings: &str| {
            template.replace('\r', "").replacen("@SETTINGS@", settings, 1)
        };
        Ok(Scripts {
            task: fill(include_str!("task.sh"), &settings),
            merge: fill(include_str!("merge.sh"), &places),
        })
    }
}

fn quoted(path: &Path) -> Result<String> {
    let text = path.to_str().with_context(|| format!("{} is not UTF-8", path.display()))?;
    Ok(shlex::try_quote(text)?.into_owned())
}

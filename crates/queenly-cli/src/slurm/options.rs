//! The user's own options for `sbatch`, read as `sbatch` reads them: with GNU getopt, which takes any
//! start of a long name, and several letters after one dash.

use anyhow::{Result, bail, ensure};

/// The options on which the jobs rely, or that would make `sbatch` submit nothing or hide the job's
/// number, each with its letter.
const RESERVED: [(&str, Option<char>); 13] = [
    ("array", Some('a')),
    ("job-name", Some('J')),
    ("chdir", Some('D')),
    ("clusters", Some('M')),
    ("wait", Some('W')),
    ("quiet", Some('Q')),
    ("help", Some('h')),
    ("version", Some('V')),
    ("usage", None),
    ("wrap", None),
    ("signal", None),
    ("test-only", None),
    ("external", None),
];

/// The options whose value, if they have one, cannot be the next word. Any other may take it.
const FLAGS: &str = "consolidate-segments contiguous exclusive get-user-env hold ignore-pbs nice \
    no-kill no-requeue oom-kill-step overcommit oversubscribe parsable propagate reboot requeue \
    resv-ports spread-job spread-segments stepmgr use-min-nodes verbose";
const FLAG_LETTERS: &str = "HOsvQWhV";

/// How the names start of the options that say how much a job gets, and not where or for whom it runs.
const RESOURCES: &str = "time mem gpu gres tres cpus-per- mincpus nodes nodelist nodefile ntasks \
    tasks-per-node exclusive licenses tmp bb core-spec thread-spec threads-per-core cores-per-socket \
    sockets-per-node extra-node-info";
const RESOURCE_LETTERS: &str = "tcGNnwFLSB";

/// One option with its value.
#[derive(Clone)]
struct Given {
    words: Vec<String>,
    is_resource: bool,
}

#[derive(Clone)]
pub struct Options(Vec<Given>);

impl Options {
    /// Refuses those that would undo ours.
    pub fn parse(words: impl IntoIterator<Item = String>) -> Result<Options> {
        let (mut words, mut options) = (words.into_iter().peekable(), Vec::new());
        while let Some(word) = words.next() {
            // Any other word would be taken for the script, or `:` for the start of a second job.
            ensure!(
                word.starts_with('-')
                    && !word.trim_start_matches('-').starts_with('=')
                    && word != "--"
                    && word != "-",
                "{word:?} is not an option of sbatch"
            );
            let (is_resource, value) = match word.strip_prefix("--") {
                Some(long) => {
                    let (name, value) = long.split_once('=').unzip();
                    let name = name.unwrap_or(long);
                    refuse(&word, |(long, _)| long.starts_with(name))?;
                    let is_flag = FLAGS.split(' ').any(|flag| flag.starts_with(name));
                    let is_resource =
                        RESOURCES.split(' ').any(|it| it.starts_with(name) || name.starts_with(it));
                    let takes =
                        |next: &String| value.is_none() && !is_flag && !next.starts_with('-');
                    (is_resource, words.next_if(takes))
                }
                None => {
                    let valued = word[1..].trim_start_matches(|it| FLAG_LETTERS.contains(it));
                    let last = valued.chars().next();
                    for letter in word[1..word.len() - valued.len()].chars().chain(last) {
                        refuse(&word, |(_, own)| own == Some(letter))?;
                    }
                    let takes = valued.len() == 1 && valued != "k";
                    ensure!(!takes || words.peek().is_some(), "{word} lacks its value");
                    (last.is_some_and(|it| RESOURCE_LETTERS.contains(it)), words.next_if(|_| takes))
                }
            };
            options.push(Given { words: [word].into_iter().chain(value).collect(), is_resource });
        }
        Ok(Options(options))
    }

    pub fn for_tasks(&self) -> impl Iterator<Item = String> {
        self.0.iter().flat_map(|option| option.words.clone())
    }

    /// The merge runs where and for whom the tasks do, but only adds up numbers.
    pub fn for_merge(&self) -> impl Iterator<Item = String> {
        let kept = self.0.iter().filter(|option| !option.is_resource);
        // Some sites demand a size, and a site that does not keep track of memory refuses one.
        let memory = self.0.iter().any(|option| option.words[0].starts_with("--mem"));
        let own = ["--cpus-per-task=1", "--time=5"].into_iter().chain(memory.then_some("--mem=2G"));
        kept.flat_map(|option| option.words.clone()).chain(own.map(String::from))
    }
}

fn refuse(word: &str, is_meant: impl Fn((&str, Option<char>)) -> bool) -> Result<()> {
    match RESERVED.into_iter().find(|&reserved| is_meant(reserved)) {
        Some(("clusters", _)) => bail!(
            "{word} cannot be passed on to sbatch: --clusters must reach squeue too, so name the \
             cluster in SBATCH_CLUSTERS"
        ),
        Some((long, _)) => bail!(
            "{word} cannot be passed on to sbatch: the jobs rely on how `cluster` sets --{long}"
        ),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::Options;

    fn parse(words: &str) -> anyhow::Result<Options> {
        Options::parse(words.split(' ').map(String::from))
    }

    #[test]
    fn a_reserved_option_is_refused_however_it_is_spelled() {
        for words in [
            "--sig=USR2",
            "--sig USR2",
            "--cluster=b",
            "-Mb",
            "-M b",
            "--quiet",
            "--qui",
            "-Q",
            "-HQ",
            "-vW",
            "-HJmine",
            "--arr=1-2",
            "--job=x",
            "--ch=/",
            "--wait",
            "--wr=true",
            "--test",
            "-h",
            "--qos=low script.sh",
            "--hold script.sh",
            "-A maths : -n2",
            "--",
            "-A",
        ] {
            assert!(parse(words).is_err(), "{words}");
        }
    }

    #[test]
    fn the_merge_keeps_the_place_and_drops_the_resources() {
        let kept = "-A Q --qos low --wait-all-nodes=1 --cluster-constraint=a -Cavx2 --exclude n1 -H -k \
            --comment=--quiet --mail-type=END --nice";
        let dropped =
            "-t 9:00:00 --tim=4 --gres gpu:2 -G2 --gpus-per-t=1 --exclusive -c 8 --mem-per-cpu=4G";
        let options = parse(&format!("{dropped} {kept}")).unwrap();
        assert_eq!(Vec::from_iter(options.for_tasks()).join(" "), format!("{dropped} {kept}"));
        let merge = Vec::from_iter(options.for_merge()).join(" ");
        assert_eq!(merge, format!("{kept} --cpus-per-task=1 --time=5 --mem=2G"));
    }
}

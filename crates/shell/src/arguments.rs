//! Parses command lines.

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, Parser};

/// Like [`Parser::parse`], but refuses a flag before a subcommand, where it would be ignored.
///
/// Global flags, such as `--lang` and `--data-dir`, are allowed anywhere, so that an alias can add them.
/// On Windows it also lets a program with no console of its own print in the terminal that started it.
pub fn parse_arguments<A: Parser>() -> A {
    let mut command = A::command();
    let matches = matches_of(&mut command);
    let is_misplaced = |flag: &&Arg| {
        let id = flag.get_id().as_str();
        !flag.is_global_set()
            && matches.ids().any(|given| given == id)
            && matches.value_source(id) == Some(ValueSource::CommandLine)
    };
    let misplaced = command.get_arguments().find(is_misplaced);
    if let Some((flag, name)) = misplaced.zip(matches.subcommand_name()) {
        let has_flag = |own: &Command| own.get_arguments().any(|own| own.get_long() == flag.get_long());
        let is_taken = command.find_subcommand(name).is_some_and(has_flag);
        let advice = if is_taken { "put it after" } else { "that command does not take it" };
        let message = format!("'{flag}' cannot stand before '{name}': {advice}");
        exit(&command.error(ErrorKind::ArgumentConflict, message));
    }
    A::from_arg_matches(&matches).unwrap_or_else(|error| exit(&error.format(&mut command)))
}

/// Parses the flags of `T` as those of `command`. Bad usage exits with status 2.
pub(crate) fn parse_flags<T: Args + FromArgMatches>(command: Command, version: Option<&'static str>) -> T {
    let about = command.get_about().cloned();
    let mut command = T::augment_args(command)
        .about(about.unwrap_or_default())
        .long_about(None)
        .version(version.unwrap_or("(no version)"));
    T::from_arg_matches(&matches_of(&mut command)).unwrap_or_else(|error| exit(&error.format(&mut command)))
}

fn matches_of(command: &mut Command) -> ArgMatches {
    #[cfg(windows)]
    crate::console::attach();
    command.try_get_matches_from_mut(std::env::args_os()).unwrap_or_else(|error| exit(&error))
}

/// Prints an error, the help or the version.
fn exit(error: &clap::Error) -> ! {
    #[cfg(windows)]
    if error.use_stderr() {
        crate::console::show_if_no_console(&error.to_string());
    }
    error.exit()
}

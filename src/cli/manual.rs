//! `completions` and `man`, both made from the command line's own definition.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Cli, Failure};

pub fn completions(shell: Shell) -> Result<(), Failure> {
    // Into memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "shipfall", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page, with a section for each subcommand's options.
pub fn man() -> Result<(), Failure> {
    let mut command = Cli::command().disable_help_subcommand(true);
    let mut page = Vec::new();
    command.build();
    let main = Man::new(command.clone());
    for section in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_description_section,
        Man::render_options_section,
    ] {
        section(&main, &mut page)?;
    }
    describe_subcommands(&command, &mut page)?;
    main.render_extra_section(&mut page)?;
    Ok(io::stdout().write_all(&page)?)
}

fn describe_subcommands(command: &clap::Command, page: &mut Vec<u8>) -> io::Result<()> {
    for tool in command.get_subcommands() {
        let mut options = Vec::new();
        Man::new(tool.clone()).render_options_section(&mut options)?;
        let heading = format!(
            ".SH \"{}\"\n{}.",
            tool.get_bin_name().unwrap_or_default(),
            tool.get_about().unwrap_or_default()
        );
        page.extend(String::from_utf8_lossy(&options).replace(".SH OPTIONS", &heading).bytes());
        describe_subcommands(tool, page)?;
    }
    Ok(())
}

//! The man page, the shells' completions and the editors' grammars.

use std::collections::BTreeSet;

use assert_cmd::cargo::cargo_bin_cmd;

fn output_of(arguments: &[&str]) -> String {
    String::from_utf8(cargo_bin_cmd!("atom").args(arguments).assert().success().get_output().stdout.clone()).unwrap()
}

/// The commands that `--help` lists, and the long flags of the program and of each of those.
fn commands_and_flags() -> (Vec<String>, Vec<String>) {
    let help = output_of(&["-h"]);
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line.split_whitespace().next());
    let commands: Vec<String> = names.map(Into::into).collect();
    let helps = commands.iter().map(|command| output_of(&[command, "-h"])).collect::<String>() + &help;
    let flags = helps.lines().filter_map(|line| line.trim_start().strip_prefix("--")?.split([' ', '[']).next());
    let flags: Vec<String> = flags.map(Into::into).collect();
    assert!(commands.len() >= 5 && flags.len() >= 20, "{commands:?} {flags:?}");
    (commands, flags)
}

#[test]
fn the_man_page_has_every_command_and_flag() {
    let (page, (commands, flags)) = (output_of(&["manual"]).replace("\\-", "-"), commands_and_flags());
    assert!(page.contains("\n.TH atom 1 "));
    for command in commands {
        assert!(page.contains(&format!(".SH \"ATOM {}\"\n", command.to_uppercase())), "{command}");
    }
    for flag in flags {
        assert!(page.contains(&format!("\\fB--{flag}\\fR")), "{flag}");
    }
}

#[test]
fn each_shell_is_told_every_command_and_flag() {
    let (commands, flags) = commands_and_flags();
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = output_of(&["completions", shell]);
        assert_eq!(commands.iter().chain(&flags).find(|&word| !script.contains(word)), None, "{shell}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_a_flag_of_a_command() {
    let press_tab = r#"COMP_WORDS=(atom info --js); COMP_CWORD=2; _atom atom --js info; echo "${COMPREPLY[@]}""#;
    let script = output_of(&["completions", "bash"]) + press_tab;
    assert_cmd::Command::new("bash").write_stdin(script).assert().stdout("--json\n");
}

/// The words of each `(?:A|B)` in one of the VS Code extension's grammars.
fn coloured_words(language: &str) -> BTreeSet<String> {
    let path = format!("{}/editors/vscode/languages/{language}.tmLanguage.json", env!("CARGO_MANIFEST_DIR"));
    let grammar = std::fs::read_to_string(path).unwrap();
    let lists = grammar.split("(?:").skip(1).filter_map(|rest| rest.split(')').next());
    lists
        .filter(|list| list.starts_with(char::is_alphabetic))
        .flat_map(|list| list.split('|'))
        .map(Into::into)
        .collect()
}

#[test]
fn the_extension_colours_each_keyword_and_script_command_and_no_other_word() {
    let names = atom::basic::reference::topics().iter().flat_map(|topic| topic.names.iter().copied());
    let keywords = names.filter(|name| name.bytes().all(|letter| letter.is_ascii_uppercase()));
    assert_eq!(coloured_words("basic"), keywords.map(Into::into).collect());
    assert_eq!(coloured_words("atomtest"), atom::script::COMMAND_NAMES.split(' ').map(Into::into).collect());
}

//! The man page and the shells' completions.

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

//! What the adapter tells an editor that it can do.

use anyhow::{Result, ensure};
use emmy_dap_types::requests::{InitializeArguments, PathFormat};
use emmy_dap_types::types::Capabilities;

use super::breakpoints::exception_filters;

pub fn initialize(editor: &InitializeArguments) -> Result<Capabilities> {
    let counts_from_one = ![editor.lines_start_at1, editor.columns_start_at1].contains(&Some(false));
    ensure!(counts_from_one, "lines and columns must count from 1");
    ensure!(matches!(editor.path_format, None | Some(PathFormat::Path)), "files must be given by their paths");
    let yes = Some(true);
    Ok(Capabilities {
        exception_breakpoint_filters: Some(exception_filters()),
        supports_completions_request: yes,
        supports_conditional_breakpoints: yes,
        supports_configuration_done_request: yes,
        supports_data_breakpoints: yes,
        supports_disassemble_request: yes,
        supports_evaluate_for_hovers: yes,
        supports_function_breakpoints: yes,
        supports_instruction_breakpoints: yes,
        supports_read_memory_request: yes,
        supports_restart_request: yes,
        supports_set_expression: yes,
        supports_set_variable: yes,
        supports_step_back: yes,
        supports_stepping_granularity: yes,
        supports_write_memory_request: yes,
        ..Capabilities::default()
    })
}

//! Takes the panic messages out of a wasm module.

use walrus::{FunctionKind, Module};

/// Parts of the names of the standard library's functions that never return.
const PANICKING: [&str; 8] = [
    "panicking",
    "panic_already",
    "slice_index_fail",
    "slice_error_fail",
    "unwrap_failed",
    "expect_failed",
    "handle_alloc_error",
    "capacity_overflow",
];

/// A panic in wasm words its message, shows it to nobody, and traps. Now it traps at once.
pub fn drop_messages(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if let FunctionKind::Local(body) = &mut function.kind
            && PANICKING.iter().any(|part| name.contains(part))
        {
            body.block_mut(body.entry_block()).instrs.clear();
            body.builder_mut().func_body().unreachable();
        }
    }
    walrus::passes::gc::run(module);
}

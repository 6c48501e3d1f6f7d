use std::{
    fs,
    io::Write,
    process::{Child, Command, Stdio},
};

const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// Starts the program in the folder that [`save`] writes to.
pub fn spawn(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command.args(arguments.split_whitespace()).current_dir(FOLDER);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

pub fn hanoi(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = spawn(arguments);
    // The program may rightly end without reading its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    finish(child)
}

/// Returns the file's path. Tests run at the same time, so each needs names of its own.
pub fn save(name: &str, content: impl AsRef<[u8]>) -> String {
    let path = format!("{FOLDER}/{name}");
    fs::write(&path, content).unwrap();
    path
}

/// As a PowerShell redirect saves it.
pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

impl Run {
    /// The output of a run that went well.
    #[track_caller]
    pub fn answer(self) -> String {
        assert_eq!((self.status, &*self.err), (0, ""));
        self.out
    }

    /// Bad input gives a cause and no partial answer.
    #[track_caller]
    pub fn assert_refused(self, cause: &str) {
        assert_eq!((self.status, &*self.out), (2, ""));
        assert!(self.err.contains(cause), "{}", self.err);
    }
}

//! The animation, the sound file and the printout that are written while the machine runs, into the data folder.

use std::io::{BufWriter, IntoInnerError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use atom::emulator::SAMPLE_RATE;
use atom::frontend::colours::Colours;
use atom::frontend::data_folder::{CAPTURES, PRINTOUTS};
use atom::frontend::gif_recorder::GifRecorder;
use atom::frontend::player::Player;
use atom::frontend::transcript::Codes;
use atom::media::internal::WavFile;
use atom::storage::NewFile;

use super::folders::{self, cannot_write};
use crate::host::TextFile;

/// Printing that begins after such a pause is announced again.
const LONG_PAUSE: Duration = Duration::from_secs(5);

type Writer = BufWriter<Box<dyn NewFile>>;

/// Each has the file, in the data folder, that stays empty until the recording ends.
#[derive(Default)]
pub struct Recordings {
    pub gif: Option<(PathBuf, GifRecorder<Writer>)>,
    pub wav: Option<(PathBuf, WavFile)>,
}

impl Recordings {
    pub fn start_gif(&mut self, player: &Player, colours: Colours) -> Result<()> {
        let file = player.data.write_numbered(CAPTURES, &player.program.name, "gif", &[])?;
        let path = player.data.path(&file);
        let writer = BufWriter::new(player.data.0.create(&file).with_context(cannot_write(&path))?);
        let gif = GifRecorder::new(writer, colours, player.atom.picture().dots());
        self.gif = Some((file, gif.with_context(cannot_write(&path))?));
        Ok(())
    }

    pub fn end_gif(&mut self, player: &mut Player) {
        let Some((file, gif)) = self.gif.take() else { return };
        let finish = || anyhow::Ok(gif.finish()?.into_inner().map_err(IntoInnerError::into_error)?.finish()?);
        report_end(player, &file, finish().with_context(cannot_write(&player.data.path(&file))));
    }

    pub fn start_wav(&mut self, player: &Player) -> Result<()> {
        let file = player.data.write_numbered(CAPTURES, &player.program.name, "wav", &[])?;
        let wav = WavFile::create(&player.data.path(&file), SAMPLE_RATE, 16)?;
        self.wav = Some((file, wav));
        Ok(())
    }

    pub fn end_wav(&mut self, player: &mut Player) {
        let Some((file, wav)) = self.wav.take() else { return };
        report_end(player, &file, wav.finish().map_err(Into::into));
    }

    /// A recording that can take no more ends there, and is kept if it can be.
    pub fn add_frame(&mut self, player: &mut Player, samples: &[i16]) {
        if let Some((file, gif)) = &mut self.gif
            && let Err(error) = gif.add_frame(player.atom.picture().dots())
        {
            player.notifications.warn(format_args!("cannot write {}: {error}", player.data.path(file).display()));
            self.end_gif(player);
        }
        if let Some((_, wav)) = &mut self.wav
            && let Err(error) = wav.write(samples.iter().copied())
        {
            player.notifications.warn(error);
            self.end_wav(player);
        }
    }
}

/// Says where a recording is. If it could not be finished, the empty file that held its name is deleted.
fn report_end(player: &mut Player, file: &Path, finished: Result<()>) {
    let finished = finished.inspect_err(|_| _ = player.data.0.remove(file));
    player.notifications.report_saved(finished.map(|()| player.data.path(file)));
}

/// All that the Atom prints while the window is open goes into one text file.
#[derive(Default)]
pub struct Printout {
    file: Option<(PathBuf, TextFile)>,
    last_printed: Option<Instant>,
}

impl Printout {
    pub fn write(&mut self, codes: &[u8], player: &mut Player) -> Result<()> {
        let (path, file) = if let Some(open) = &mut self.file {
            open
        } else {
            let path = player.data.path(player.data.write_numbered(PRINTOUTS, "printout", "txt", &[])?);
            self.file.insert((path.clone(), TextFile::new(&path, Codes::Shown)))
        };
        file.write(codes)?;
        if self.last_printed.replace(Instant::now()).is_none_or(|last| last.elapsed() > LONG_PAUSE) {
            player.notifications.tell(format!("Printing to {}", folders::shown(path)));
        }
        Ok(())
    }
}

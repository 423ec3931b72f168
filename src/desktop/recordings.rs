//! The animation, the sound file and the printout that are written while the machine runs, into the data folder.

use std::io::{BufWriter, IntoInnerError};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use atom::emulator::{Monitor, SAMPLE_RATE};
use atom::frontend::data_folder::{CAPTURES, PRINTOUTS};
use atom::frontend::gif_recorder::GifRecorder;
use atom::frontend::player::Player;
use atom::media::internal::WavFile;
use atom::storage::NewFile;

use super::folders::{self, cannot_write};
use crate::host::{Codes, TextFile};

/// Printing that begins after such a pause is announced again.
const LONG_PAUSE: Duration = Duration::from_secs(5);

type Writer = BufWriter<Box<dyn NewFile>>;

#[derive(Default)]
pub struct Recordings {
    pub gif: Option<(PathBuf, GifRecorder<Writer>)>,
    pub wav: Option<(PathBuf, WavFile)>,
}

impl Recordings {
    pub fn start_gif(&mut self, player: &Player, monitor: Monitor) -> Result<()> {
        let file = player.data.next_numbered(CAPTURES, &player.program.name, "gif");
        let path = player.data.path(&file);
        let writer = BufWriter::new(player.data.0.create(&file).with_context(cannot_write(&path))?);
        let gif = GifRecorder::new(writer, monitor.palette(), player.atom.picture().dots());
        self.gif = Some((path.clone(), gif.with_context(cannot_write(&path))?));
        Ok(())
    }

    pub fn end_gif(&mut self, player: &mut Player) {
        let Some((path, gif)) = self.gif.take() else { return };
        let finish = || anyhow::Ok(gif.finish()?.into_inner().map_err(IntoInnerError::into_error)?.finish()?);
        player.notifications.report_saved(finish().with_context(cannot_write(&path)).map(|()| path));
    }

    pub fn start_wav(&mut self, player: &Player) -> Result<()> {
        let path = folders::new_numbered(&player.data, CAPTURES, &player.program.name, "wav")?;
        self.wav = Some((path.clone(), WavFile::create(&path, SAMPLE_RATE, 16)?));
        Ok(())
    }

    pub fn end_wav(&mut self, player: &mut Player) {
        let Some((path, wav)) = self.wav.take() else { return };
        player.notifications.report_saved(wav.finish().map(|()| path));
    }

    /// A recording that cannot be written is given up, so that it fails only once.
    pub fn add_frame(&mut self, player: &mut Player, samples: &[i16]) {
        let (dots, notifications) = (player.atom.picture().dots(), &mut player.notifications);
        let mut fails = |written: Result<()>| notifications.report(written).is_none();
        self.gif.take_if(|(path, gif)| fails(gif.add_frame(dots).with_context(cannot_write(path))));
        self.wav.take_if(|(_, wav)| fails(wav.write(samples.iter().copied()).map_err(Into::into)));
    }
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
            let path = folders::new_numbered(&player.data, PRINTOUTS, "printout", "txt")?;
            self.file.insert((path.clone(), TextFile::create(&path, Codes::Shown)?))
        };
        file.write(codes)?;
        if self.last_printed.replace(Instant::now()).is_none_or(|last| last.elapsed() > LONG_PAUSE) {
            player.notifications.tell(format!("Printing to {}", folders::shown(path)));
        }
        Ok(())
    }
}

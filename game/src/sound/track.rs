//! A piece of music, decoded as it plays and for ever.
//!
//! A minute of decoded stereo takes 21 MB, so music must stream. The engine's own stream rewinds
//! without resetting its decoder, which puts stray samples at the loop; this starts each lap afresh.

use fyrox_sound::{buffer::RawStreamingDataSource, context::SAMPLE_RATE, error::SoundError};
use std::{fmt, io::Cursor, sync::Arc, time::Duration, vec};
use symphonia::{
    core::{audio::SampleBuffer, codecs::Decoder, formats::FormatReader, io::MediaSourceStream},
    default::{codecs::VorbisDecoder, formats::OggReader},
};

pub struct Track {
    file: Arc<[u8]>,
    reader: OggReader,
    decoder: VorbisDecoder,
    samples: vec::IntoIter<f32>,
}

impl Track {
    /// Takes a stereo Ogg Vorbis file at the mixer's rate.
    pub fn new(file: Arc<[u8]>) -> Option<Self> {
        let source =
            MediaSourceStream::new(Box::new(Cursor::new(file.clone())), Default::default());
        let reader = OggReader::try_new(source, &Default::default()).ok()?;
        let decoder =
            VorbisDecoder::try_new(&reader.default_track()?.codec_params, &Default::default())
                .ok()?;
        let mut track = Self { file, reader, decoder, samples: Vec::new().into_iter() };
        // A file with no sound in it would spin the mixer.
        track.fill().map(|()| track)
    }

    /// The next sample of this lap.
    fn sample(&mut self) -> Option<f32> {
        self.fill()?;
        self.samples.next()
    }

    fn fill(&mut self) -> Option<()> {
        while self.samples.len() == 0 {
            let block = self.decoder.decode(&self.reader.next_packet().ok()?).ok()?;
            let mut buffer = SampleBuffer::new(block.capacity() as u64, *block.spec());
            buffer.copy_interleaved_ref(block);
            self.samples = Vec::from(buffer.samples()).into_iter();
        }
        Some(())
    }
}

impl Iterator for Track {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.sample().or_else(|| {
            *self = Self::new(self.file.clone())?;
            self.sample()
        })
    }
}

impl RawStreamingDataSource for Track {
    fn sample_rate(&self) -> usize {
        SAMPLE_RATE as usize
    }

    fn channel_count(&self) -> usize {
        2
    }

    /// The mixer only ever seeks to the start, as it takes the track on.
    fn time_seek(&mut self, _: Duration) -> Result<(), SoundError> {
        *self = Self::new(self.file.clone()).ok_or(SoundError::UnsupportedFormat)?;
        Ok(())
    }

    /// It never ends, and the mixer panics at the default of zero.
    fn channel_duration_in_samples(&self) -> usize {
        u32::MAX as usize
    }
}

impl fmt::Debug for Track {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Track")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{embedded_music, sound::music_for};
    use sim::level::District;

    #[test]
    fn every_track_loops_onto_its_own_first_sample() {
        for district in District::ALL.map(Some).into_iter().chain([None]) {
            let open = || Track::new(embedded_music(music_for(district)).unwrap().into()).unwrap();
            let mut track = open();
            let lap = std::iter::from_fn(|| track.sample()).count();
            assert!(lap > 40 * 2 * SAMPLE_RATE as usize, "{district:?}");
            assert!(track.take(5000).eq(open().take(5000)), "{district:?}");
        }
    }
}

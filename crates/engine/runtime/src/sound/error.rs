/// Why a sound file or a tune could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SoundError {
    /// It starts like neither format.
    #[error("not a WAV or Ogg Vorbis file")]
    UnknownFormat,
    /// It is a WAV file in an encoding that is not read, such as ADPCM.
    #[error("the WAV file holds {0}; save it as PCM")]
    Unsupported(String),
    /// It is cut off or changed.
    #[error("the sound file is damaged: {0}")]
    Damaged(String),
    /// It is longer than ten minutes, which only [`Music`](crate::Music) may be.
    #[error("the sound is longer than the limit of ten minutes")]
    TooLong,
    /// It is too short to loop as [`Music`](crate::Music).
    #[error("the music is shorter than a twentieth of a second")]
    TooShort,
    /// The text of a tune has a mistake.
    #[error("line {line}, column {column}: {cause}")]
    Tune {
        /// From 1.
        line: usize,
        /// In characters, from 1.
        column: usize,
        /// What is wrong there.
        cause: String,
    },
}

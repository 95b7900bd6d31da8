//! Numbers as they are written for people, in any of Parlor's languages.

/// A whole number with commas and a real minus.
///
/// ```
/// use parlor_engine::figures::grouped;
///
/// assert_eq!([0, 999, 1000, -1234567].map(grouped), ["0", "999", "1,000", "−1,234,567"]);
/// ```
pub fn grouped(number: impl Into<i128>) -> String {
    let number = number.into();
    let mut text = number.unsigned_abs().to_string();
    for at in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(at, ',');
    }
    if number < 0 { format!("−{text}") } else { text }
}

/// A span of time in minutes and seconds.
///
/// ```
/// assert_eq!(parlor_engine::figures::clock(725), "12:05");
/// ```
pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

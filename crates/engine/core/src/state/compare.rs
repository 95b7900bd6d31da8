//! Finds where two states differ, from their JSON.

use serde_json::Value;

/// The path of the first value that both have and that differs, such as `.players[1].score`. Fields that only one of
/// them has do not count.
pub(crate) fn first_difference(a: &str, b: &str) -> serde_json::Result<Option<String>> {
    Ok(find(&serde_json::from_str(a)?, &serde_json::from_str(b)?))
}

fn find(a: &Value, b: &Value) -> Option<String> {
    match (a, b) {
        (Value::Array(a), Value::Array(b)) if a.len() == b.len() => {
            a.iter().zip(b).enumerate().find_map(|(index, (a, b))| {
                let path = find(a, b)?;
                Some(format!("[{index}]{path}"))
            })
        }
        // With no key in common they are two variants of an enum.
        (Value::Object(a), Value::Object(b)) if a.is_empty() || a.keys().any(|key| b.contains_key(key)) => {
            a.iter().find_map(|(key, a)| {
                let path = find(a, b.get(key)?)?;
                Some(format!(".{key}{path}"))
            })
        }
        _ => (a != b).then(String::new),
    }
}

//! Between JSON and the page's types.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

/// A JSON object.
pub type Document = Map<String, Value>;

pub fn parse_json(text: &str) -> serde_json::Result<Value> {
    let mut value = serde_json::from_str(text)?;
    make_whole(&mut value);
    Ok(value)
}

/// Some editors write every number with a point.
fn make_whole(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(fields) => fields.values_mut().for_each(make_whole),
        _ if value.is_f64() => {
            if let Some(whole) = value.as_f64().filter(|&it| it as i64 as f64 == it) {
                *value = (whole as i64).into();
            }
        }
        _ => {}
    }
}

pub fn from_json<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(value).ok()
}

/// Has a type that derives with `remote = "Self"` refuse, as it is read, what is not `is_sound`.
macro_rules! checked_as_read {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                <$name>::serialize(self, to)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let read = Some(<$name>::deserialize(from)?).filter(<$name>::is_sound);
                read.ok_or_else(|| serde::de::Error::custom("out of range"))
            }
        }
    };
}

pub(crate) use checked_as_read;

pub fn to_json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

/// The fields of a value that is an object, and none of any other.
pub fn fields_of(value: Value) -> Document {
    if let Value::Object(fields) = value { fields } else { Document::new() }
}

/// Of two fields with one name the later stands.
pub fn joined(documents: impl IntoIterator<Item = Document>) -> Document {
    let mut all = Document::new();
    documents.into_iter().for_each(|fields| all.extend(fields));
    all
}

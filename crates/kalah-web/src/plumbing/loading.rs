//! Something that is asked for when first needed, and arrives later.

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Loading<T> {
    #[default]
    Unasked,
    Awaited,
    Failed,
    Here(T),
}

//! Ways to state a public interface, which compile only while the statement is true.

/// Stands for a value in code that is compiled and never run.
pub fn any<T>() -> T {
    unreachable!()
}

/// Each path has this type.
macro_rules! items {
    ($($item:path: $kind:ty;)*) => {$(
        const _: $kind = $item;
    )*};
}

/// Each type has these traits, and can be sent to and shared with another thread.
macro_rules! traits {
    ($($($kind:ty),+ => [$($bounds:tt)+];)*) => {$(
        const _: () = {
            const fn has<T: Send + Sync + $($bounds)+>() {}
            $(has::<$kind>();)+
        };
    )*};
}

/// Each struct has these fields and no other.
macro_rules! structs {
    ($($name:ident { $($field:ident: $kind:ty),* })*) => {$(
        const _: fn() -> $name = || $name { $($field: pins::any::<$kind>()),* };
    )*};
}

/// Each enum has these variants, and may gain more.
macro_rules! open_enums {
    ($($name:ident {$(
        $variant:ident $(($($item:ty),*))? $({ $($field:ident: $kind:ty),* })?
    ),*})*) => {$($(
        const _: fn() -> $name =
            || $name::$variant $(($(pins::any::<$item>()),*))? $({ $($field: pins::any::<$kind>()),* })?;
    )*)*};
}

/// Each enum has these variants and no other.
macro_rules! closed_enums {
    ($($name:ident {$(
        $variant:ident $(($($item:ty),*))? $({ $($field:ident: $kind:ty),* })?
    ),*})*) => {$(
        open_enums!($name {$($variant $(($($item),*))? $({ $($field: $kind),* })?),*});
        const _: fn($name) = |value| match value { $($name::$variant { .. })|* => {} };
    )*};
}

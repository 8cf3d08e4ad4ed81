fn main() {
    #[cfg(target_arch = "wasm32")]
    kalah_web::browser::page::start();
}

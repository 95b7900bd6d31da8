#![no_main]

parlor_fuzz::text_target!(parlor_fuzz::shared::backup);

;; Reads past the end of its memory.
(func $tick (result i32) (i32.load (i32.const 0x10000)))

;; The least that is a team: it stands still. Each of the other .wat files is put in at the mark,
;; and defines $tick, which gives the address of the reply's start and length.
(module
  (memory (export "memory") 1)
  (data (i32.const 32) "\40\00\00\00\70\00\00\00")
  (global $standing i32 (i32.const 32))
  (func (export "cabi_realloc") (param i32 i32 i32 i32) (result i32) i32.const 1024)
  (func (export "touchline:api/football-team@1.0.0#describe") (result i32) i32.const 0)
  (func (export "touchline:api/football-team@1.0.0#notify") (param i32 i32 i32 i32 i32))
  (func (export "touchline:api/football-team@1.0.0#tick") (param i32 i32) (result i32) call $tick)
  ;; MARK
)

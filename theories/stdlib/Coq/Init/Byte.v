(** Bytes, with one constructor for each value. *)

Require Import Coq.Init.Notations Coq.Init.Logic Coq.Init.Datatypes.

Inductive byte : Set :=
  | x00 | x01 | x02 | x03 | x04 | x05 | x06 | x07 | x08 | x09 | x0a | x0b | x0c | x0d | x0e | x0f
  | x10 | x11 | x12 | x13 | x14 | x15 | x16 | x17 | x18 | x19 | x1a | x1b | x1c | x1d | x1e | x1f
  | x20 | x21 | x22 | x23 | x24 | x25 | x26 | x27 | x28 | x29 | x2a | x2b | x2c | x2d | x2e | x2f
  | x30 | x31 | x32 | x33 | x34 | x35 | x36 | x37 | x38 | x39 | x3a | x3b | x3c | x3d | x3e | x3f
  | x40 | x41 | x42 | x43 | x44 | x45 | x46 | x47 | x48 | x49 | x4a | x4b | x4c | x4d | x4e | x4f
  | x50 | x51 | x52 | x53 | x54 | x55 | x56 | x57 | x58 | x59 | x5a | x5b | x5c | x5d | x5e | x5f
  | x60 | x61 | x62 | x63 | x64 | x65 | x66 | x67 | x68 | x69 | x6a | x6b | x6c | x6d | x6e | x6f
  | x70 | x71 | x72 | x73 | x74 | x75 | x76 | x77 | x78 | x79 | x7a | x7b | x7c | x7d | x7e | x7f
  | x80 | x81 | x82 | x83 | x84 | x85 | x86 | x87 | x88 | x89 | x8a | x8b | x8c | x8d | x8e | x8f
  | x90 | x91 | x92 | x93 | x94 | x95 | x96 | x97 | x98 | x99 | x9a | x9b | x9c | x9d | x9e | x9f
  | xa0 | xa1 | xa2 | xa3 | xa4 | xa5 | xa6 | xa7 | xa8 | xa9 | xaa | xab | xac | xad | xae | xaf
  | xb0 | xb1 | xb2 | xb3 | xb4 | xb5 | xb6 | xb7 | xb8 | xb9 | xba | xbb | xbc | xbd | xbe | xbf
  | xc0 | xc1 | xc2 | xc3 | xc4 | xc5 | xc6 | xc7 | xc8 | xc9 | xca | xcb | xcc | xcd | xce | xcf
  | xd0 | xd1 | xd2 | xd3 | xd4 | xd5 | xd6 | xd7 | xd8 | xd9 | xda | xdb | xdc | xdd | xde | xdf
  | xe0 | xe1 | xe2 | xe3 | xe4 | xe5 | xe6 | xe7 | xe8 | xe9 | xea | xeb | xec | xed | xee | xef
  | xf0 | xf1 | xf2 | xf3 | xf4 | xf5 | xf6 | xf7 | xf8 | xf9 | xfa | xfb | xfc | xfd | xfe | xff.

Declare Scope byte_scope.
Delimit Scope byte_scope with byte.
Bind Scope byte_scope with byte.

(** The least significant bit comes first. *)
Definition of_bits (b : bool * (bool * (bool * (bool * (bool * (bool * (bool * bool))))))) : byte :=
  let '(b0, (b1, (b2, (b3, (b4, (b5, (b6, b7))))))) := b in
  if b0 then
    if b1 then
      if b2 then
        if b3 then
          if b4 then
            if b5 then (if b6 then (if b7 then xff else x7f) else (if b7 then xbf else x3f))
            else (if b6 then (if b7 then xdf else x5f) else (if b7 then x9f else x1f))
          else
            if b5 then (if b6 then (if b7 then xef else x6f) else (if b7 then xaf else x2f))
            else (if b6 then (if b7 then xcf else x4f) else (if b7 then x8f else x0f))
        else
          if b4 then
            if b5 then (if b6 then (if b7 then xf7 else x77) else (if b7 then xb7 else x37))
            else (if b6 then (if b7 then xd7 else x57) else (if b7 then x97 else x17))
          else
            if b5 then (if b6 then (if b7 then xe7 else x67) else (if b7 then xa7 else x27))
            else (if b6 then (if b7 then xc7 else x47) else (if b7 then x87 else x07))
      else
        if b3 then
          if b4 then
            if b5 then (if b6 then (if b7 then xfb else x7b) else (if b7 then xbb else x3b))
            else (if b6 then (if b7 then xdb else x5b) else (if b7 then x9b else x1b))
          else
            if b5 then (if b6 then (if b7 then xeb else x6b) else (if b7 then xab else x2b))
            else (if b6 then (if b7 then xcb else x4b) else (if b7 then x8b else x0b))
        else
          if b4 then
            if b5 then (if b6 then (if b7 then xf3 else x73) else (if b7 then xb3 else x33))
            else (if b6 then (if b7 then xd3 else x53) else (if b7 then x93 else x13))
          else
            if b5 then (if b6 then (if b7 then xe3 else x63) else (if b7 then xa3 else x23))
            else (if b6 then (if b7 then xc3 else x43) else (if b7 then x83 else x03))
    else
      if b2 then
        if b3 then
          if b4 then
            if b5 then (if b6 then (if b7 then xfd else x7d) else (if b7 then xbd else x3d))
            else (if b6 then (if b7 then xdd else x5d) else (if b7 then x9d else x1d))
          else
            if b5 then (if b6 then (if b7 then xed else x6d) else (if b7 then xad else x2d))
            else (if b6 then (if b7 then xcd else x4d) else (if b7 then x8d else x0d))
        else
          if b4 then
            if b5 then (if b6 then (if b7 then xf5 else x75) else (if b7 then xb5 else x35))
            else (if b6 then (if b7 then xd5 else x55) else (if b7 then x95 else x15))
          else
            if b5 then (if b6 then (if b7 then xe5 else x65) else (if b7 then xa5 else x25))
            else (if b6 then (if b7 then xc5 else x45) else (if b7 then x85 else x05))
      else
        if b3 then
          if b4 then
            if b5 then (if b6 then (if b7 then xf9 else x79) else (if b7 then xb9 else x39))
            else (if b6 then (if b7 then xd9 else x59) else (if b7 then x99 else x19))
          else
            if b5 then (if b6 then (if b7 then xe9 else x69) else (if b7 then xa9 else x29))
            else (if b6 then (if b7 then xc9 else x49) else (if b7 then x89 else x09))
        else
          if b4 then
            if b5 then (if b6 then (if b7 then xf1 else x71) else (if b7 then xb1 else x31))
            else (if b6 then (if b7 then xd1 else x51) else (if b7 then x91 else x11))
          else
            if b5 then (if b6 then (if b7 then xe1 else x61) else (if b7 then xa1 else x21))
            else (if b6 then (if b7 then xc1 else x41) else (if b7 then x81 else x01))
  else
    if b1 then
      if b2 then
        if b3 then
          if b4 then
            if b5 then (if b6 then (if b7 then xfe else x7e) else (if b7 then xbe else x3e))
            else (if b6 then (if b7 then xde else x5e) else (if b7 then x9e else x1e))
          else
            if b5 then (if b6 then (if b7 then xee else x6e) else (if b7 then xae else x2e))
            else (if b6 then (if b7 then xce else x4e) else (if b7 then x8e else x0e))
        else
          if b4 then
            if b5 then (if b6 then (if b7 then xf6 else x76) else (if b7 then xb6 else x36))
            else (if b6 then (if b7 then xd6 else x56) else (if b7 then x96 else x16))
          else
            if b5 then (if b6 then (if b7 then xe6 else x66) else (if b7 then xa6 else x26))
            else (if b6 then (if b7 then xc6 else x46) else (if b7 then x86 else x06))
      else
        if b3 then
          if b4 then
            if b5 then (if b6 then (if b7 then xfa else x7a) else (if b7 then xba else x3a))
            else (if b6 then (if b7 then xda else x5a) else (if b7 then x9a else x1a))
          else
            if b5 then (if b6 then (if b7 then xea else x6a) else (if b7 then xaa else x2a))
            else (if b6 then (if b7 then xca else x4a) else (if b7 then x8a else x0a))
        else
          if b4 then
            if b5 then (if b6 then (if b7 then xf2 else x72) else (if b7 then xb2 else x32))
            else (if b6 then (if b7 then xd2 else x52) else (if b7 then x92 else x12))
          else
            if b5 then (if b6 then (if b7 then xe2 else x62) else (if b7 then xa2 else x22))
            else (if b6 then (if b7 then xc2 else x42) else (if b7 then x82 else x02))
    else
      if b2 then
        if b3 then
          if b4 then
            if b5 then (if b6 then (if b7 then xfc else x7c) else (if b7 then xbc else x3c))
            else (if b6 then (if b7 then xdc else x5c) else (if b7 then x9c else x1c))
          else
            if b5 then (if b6 then (if b7 then xec else x6c) else (if b7 then xac else x2c))
            else (if b6 then (if b7 then xcc else x4c) else (if b7 then x8c else x0c))
        else
          if b4 then
            if b5 then (if b6 then (if b7 then xf4 else x74) else (if b7 then xb4 else x34))
            else (if b6 then (if b7 then xd4 else x54) else (if b7 then x94 else x14))
          else
            if b5 then (if b6 then (if b7 then xe4 else x64) else (if b7 then xa4 else x24))
            else (if b6 then (if b7 then xc4 else x44) else (if b7 then x84 else x04))
      else
        if b3 then
          if b4 then
            if b5 then (if b6 then (if b7 then xf8 else x78) else (if b7 then xb8 else x38))
            else (if b6 then (if b7 then xd8 else x58) else (if b7 then x98 else x18))
          else
            if b5 then (if b6 then (if b7 then xe8 else x68) else (if b7 then xa8 else x28))
            else (if b6 then (if b7 then xc8 else x48) else (if b7 then x88 else x08))
        else
          if b4 then
            if b5 then (if b6 then (if b7 then xf0 else x70) else (if b7 then xb0 else x30))
            else (if b6 then (if b7 then xd0 else x50) else (if b7 then x90 else x10))
          else
            if b5 then (if b6 then (if b7 then xe0 else x60) else (if b7 then xa0 else x20))
            else (if b6 then (if b7 then xc0 else x40) else (if b7 then x80 else x00)).

Definition to_bits (b : byte) : bool * (bool * (bool * (bool * (bool * (bool * (bool * bool)))))) :=
  match b with
  | x00 => (false, (false, (false, (false, (false, (false, (false, false)))))))
  | x01 => (true, (false, (false, (false, (false, (false, (false, false)))))))
  | x02 => (false, (true, (false, (false, (false, (false, (false, false)))))))
  | x03 => (true, (true, (false, (false, (false, (false, (false, false)))))))
  | x04 => (false, (false, (true, (false, (false, (false, (false, false)))))))
  | x05 => (true, (false, (true, (false, (false, (false, (false, false)))))))
  | x06 => (false, (true, (true, (false, (false, (false, (false, false)))))))
  | x07 => (true, (true, (true, (false, (false, (false, (false, false)))))))
  | x08 => (false, (false, (false, (true, (false, (false, (false, false)))))))
  | x09 => (true, (false, (false, (true, (false, (false, (false, false)))))))
  | x0a => (false, (true, (false, (true, (false, (false, (false, false)))))))
  | x0b => (true, (true, (false, (true, (false, (false, (false, false)))))))
  | x0c => (false, (false, (true, (true, (false, (false, (false, false)))))))
  | x0d => (true, (false, (true, (true, (false, (false, (false, false)))))))
  | x0e => (false, (true, (true, (true, (false, (false, (false, false)))))))
  | x0f => (true, (true, (true, (true, (false, (false, (false, false)))))))
  | x10 => (false, (false, (false, (false, (true, (false, (false, false)))))))
  | x11 => (true, (false, (false, (false, (true, (false, (false, false)))))))
  | x12 => (false, (true, (false, (false, (true, (false, (false, false)))))))
  | x13 => (true, (true, (false, (false, (true, (false, (false, false)))))))
  | x14 => (false, (false, (true, (false, (true, (false, (false, false)))))))
  | x15 => (true, (false, (true, (false, (true, (false, (false, false)))))))
  | x16 => (false, (true, (true, (false, (true, (false, (false, false)))))))
  | x17 => (true, (true, (true, (false, (true, (false, (false, false)))))))
  | x18 => (false, (false, (false, (true, (true, (false, (false, false)))))))
  | x19 => (true, (false, (false, (true, (true, (false, (false, false)))))))
  | x1a => (false, (true, (false, (true, (true, (false, (false, false)))))))
  | x1b => (true, (true, (false, (true, (true, (false, (false, false)))))))
  | x1c => (false, (false, (true, (true, (true, (false, (false, false)))))))
  | x1d => (true, (false, (true, (true, (true, (false, (false, false)))))))
  | x1e => (false, (true, (true, (true, (true, (false, (false, false)))))))
  | x1f => (true, (true, (true, (true, (true, (false, (false, false)))))))
  | x20 => (false, (false, (false, (false, (false, (true, (false, false)))))))
  | x21 => (true, (false, (false, (false, (false, (true, (false, false)))))))
  | x22 => (false, (true, (false, (false, (false, (true, (false, false)))))))
  | x23 => (true, (true, (false, (false, (false, (true, (false, false)))))))
  | x24 => (false, (false, (true, (false, (false, (true, (false, false)))))))
  | x25 => (true, (false, (true, (false, (false, (true, (false, false)))))))
  | x26 => (false, (true, (true, (false, (false, (true, (false, false)))))))
  | x27 => (true, (true, (true, (false, (false, (true, (false, false)))))))
  | x28 => (false, (false, (false, (true, (false, (true, (false, false)))))))
  | x29 => (true, (false, (false, (true, (false, (true, (false, false)))))))
  | x2a => (false, (true, (false, (true, (false, (true, (false, false)))))))
  | x2b => (true, (true, (false, (true, (false, (true, (false, false)))))))
  | x2c => (false, (false, (true, (true, (false, (true, (false, false)))))))
  | x2d => (true, (false, (true, (true, (false, (true, (false, false)))))))
  | x2e => (false, (true, (true, (true, (false, (true, (false, false)))))))
  | x2f => (true, (true, (true, (true, (false, (true, (false, false)))))))
  | x30 => (false, (false, (false, (false, (true, (true, (false, false)))))))
  | x31 => (true, (false, (false, (false, (true, (true, (false, false)))))))
  | x32 => (false, (true, (false, (false, (true, (true, (false, false)))))))
  | x33 => (true, (true, (false, (false, (true, (true, (false, false)))))))
  | x34 => (false, (false, (true, (false, (true, (true, (false, false)))))))
  | x35 => (true, (false, (true, (false, (true, (true, (false, false)))))))
  | x36 => (false, (true, (true, (false, (true, (true, (false, false)))))))
  | x37 => (true, (true, (true, (false, (true, (true, (false, false)))))))
  | x38 => (false, (false, (false, (true, (true, (true, (false, false)))))))
  | x39 => (true, (false, (false, (true, (true, (true, (false, false)))))))
  | x3a => (false, (true, (false, (true, (true, (true, (false, false)))))))
  | x3b => (true, (true, (false, (true, (true, (true, (false, false)))))))
  | x3c => (false, (false, (true, (true, (true, (true, (false, false)))))))
  | x3d => (true, (false, (true, (true, (true, (true, (false, false)))))))
  | x3e => (false, (true, (true, (true, (true, (true, (false, false)))))))
  | x3f => (true, (true, (true, (true, (true, (true, (false, false)))))))
  | x40 => (false, (false, (false, (false, (false, (false, (true, false)))))))
  | x41 => (true, (false, (false, (false, (false, (false, (true, false)))))))
  | x42 => (false, (true, (false, (false, (false, (false, (true, false)))))))
  | x43 => (true, (true, (false, (false, (false, (false, (true, false)))))))
  | x44 => (false, (false, (true, (false, (false, (false, (true, false)))))))
  | x45 => (true, (false, (true, (false, (false, (false, (true, false)))))))
  | x46 => (false, (true, (true, (false, (false, (false, (true, false)))))))
  | x47 => (true, (true, (true, (false, (false, (false, (true, false)))))))
  | x48 => (false, (false, (false, (true, (false, (false, (true, false)))))))
  | x49 => (true, (false, (false, (true, (false, (false, (true, false)))))))
  | x4a => (false, (true, (false, (true, (false, (false, (true, false)))))))
  | x4b => (true, (true, (false, (true, (false, (false, (true, false)))))))
  | x4c => (false, (false, (true, (true, (false, (false, (true, false)))))))
  | x4d => (true, (false, (true, (true, (false, (false, (true, false)))))))
  | x4e => (false, (true, (true, (true, (false, (false, (true, false)))))))
  | x4f => (true, (true, (true, (true, (false, (false, (true, false)))))))
  | x50 => (false, (false, (false, (false, (true, (false, (true, false)))))))
  | x51 => (true, (false, (false, (false, (true, (false, (true, false)))))))
  | x52 => (false, (true, (false, (false, (true, (false, (true, false)))))))
  | x53 => (true, (true, (false, (false, (true, (false, (true, false)))))))
  | x54 => (false, (false, (true, (false, (true, (false, (true, false)))))))
  | x55 => (true, (false, (true, (false, (true, (false, (true, false)))))))
  | x56 => (false, (true, (true, (false, (true, (false, (true, false)))))))
  | x57 => (true, (true, (true, (false, (true, (false, (true, false)))))))
  | x58 => (false, (false, (false, (true, (true, (false, (true, false)))))))
  | x59 => (true, (false, (false, (true, (true, (false, (true, false)))))))
  | x5a => (false, (true, (false, (true, (true, (false, (true, false)))))))
  | x5b => (true, (true, (false, (true, (true, (false, (true, false)))))))
  | x5c => (false, (false, (true, (true, (true, (false, (true, false)))))))
  | x5d => (true, (false, (true, (true, (true, (false, (true, false)))))))
  | x5e => (false, (true, (true, (true, (true, (false, (true, false)))))))
  | x5f => (true, (true, (true, (true, (true, (false, (true, false)))))))
  | x60 => (false, (false, (false, (false, (false, (true, (true, false)))))))
  | x61 => (true, (false, (false, (false, (false, (true, (true, false)))))))
  | x62 => (false, (true, (false, (false, (false, (true, (true, false)))))))
  | x63 => (true, (true, (false, (false, (false, (true, (true, false)))))))
  | x64 => (false, (false, (true, (false, (false, (true, (true, false)))))))
  | x65 => (true, (false, (true, (false, (false, (true, (true, false)))))))
  | x66 => (false, (true, (true, (false, (false, (true, (true, false)))))))
  | x67 => (true, (true, (true, (false, (false, (true, (true, false)))))))
  | x68 => (false, (false, (false, (true, (false, (true, (true, false)))))))
  | x69 => (true, (false, (false, (true, (false, (true, (true, false)))))))
  | x6a => (false, (true, (false, (true, (false, (true, (true, false)))))))
  | x6b => (true, (true, (false, (true, (false, (true, (true, false)))))))
  | x6c => (false, (false, (true, (true, (false, (true, (true, false)))))))
  | x6d => (true, (false, (true, (true, (false, (true, (true, false)))))))
  | x6e => (false, (true, (true, (true, (false, (true, (true, false)))))))
  | x6f => (true, (true, (true, (true, (false, (true, (true, false)))))))
  | x70 => (false, (false, (false, (false, (true, (true, (true, false)))))))
  | x71 => (true, (false, (false, (false, (true, (true, (true, false)))))))
  | x72 => (false, (true, (false, (false, (true, (true, (true, false)))))))
  | x73 => (true, (true, (false, (false, (true, (true, (true, false)))))))
  | x74 => (false, (false, (true, (false, (true, (true, (true, false)))))))
  | x75 => (true, (false, (true, (false, (true, (true, (true, false)))))))
  | x76 => (false, (true, (true, (false, (true, (true, (true, false)))))))
  | x77 => (true, (true, (true, (false, (true, (true, (true, false)))))))
  | x78 => (false, (false, (false, (true, (true, (true, (true, false)))))))
  | x79 => (true, (false, (false, (true, (true, (true, (true, false)))))))
  | x7a => (false, (true, (false, (true, (true, (true, (true, false)))))))
  | x7b => (true, (true, (false, (true, (true, (true, (true, false)))))))
  | x7c => (false, (false, (true, (true, (true, (true, (true, false)))))))
  | x7d => (true, (false, (true, (true, (true, (true, (true, false)))))))
  | x7e => (false, (true, (true, (true, (true, (true, (true, false)))))))
  | x7f => (true, (true, (true, (true, (true, (true, (true, false)))))))
  | x80 => (false, (false, (false, (false, (false, (false, (false, true)))))))
  | x81 => (true, (false, (false, (false, (false, (false, (false, true)))))))
  | x82 => (false, (true, (false, (false, (false, (false, (false, true)))))))
  | x83 => (true, (true, (false, (false, (false, (false, (false, true)))))))
  | x84 => (false, (false, (true, (false, (false, (false, (false, true)))))))
  | x85 => (true, (false, (true, (false, (false, (false, (false, true)))))))
  | x86 => (false, (true, (true, (false, (false, (false, (false, true)))))))
  | x87 => (true, (true, (true, (false, (false, (false, (false, true)))))))
  | x88 => (false, (false, (false, (true, (false, (false, (false, true)))))))
  | x89 => (true, (false, (false, (true, (false, (false, (false, true)))))))
  | x8a => (false, (true, (false, (true, (false, (false, (false, true)))))))
  | x8b => (true, (true, (false, (true, (false, (false, (false, true)))))))
  | x8c => (false, (false, (true, (true, (false, (false, (false, true)))))))
  | x8d => (true, (false, (true, (true, (false, (false, (false, true)))))))
  | x8e => (false, (true, (true, (true, (false, (false, (false, true)))))))
  | x8f => (true, (true, (true, (true, (false, (false, (false, true)))))))
  | x90 => (false, (false, (false, (false, (true, (false, (false, true)))))))
  | x91 => (true, (false, (false, (false, (true, (false, (false, true)))))))
  | x92 => (false, (true, (false, (false, (true, (false, (false, true)))))))
  | x93 => (true, (true, (false, (false, (true, (false, (false, true)))))))
  | x94 => (false, (false, (true, (false, (true, (false, (false, true)))))))
  | x95 => (true, (false, (true, (false, (true, (false, (false, true)))))))
  | x96 => (false, (true, (true, (false, (true, (false, (false, true)))))))
  | x97 => (true, (true, (true, (false, (true, (false, (false, true)))))))
  | x98 => (false, (false, (false, (true, (true, (false, (false, true)))))))
  | x99 => (true, (false, (false, (true, (true, (false, (false, true)))))))
  | x9a => (false, (true, (false, (true, (true, (false, (false, true)))))))
  | x9b => (true, (true, (false, (true, (true, (false, (false, true)))))))
  | x9c => (false, (false, (true, (true, (true, (false, (false, true)))))))
  | x9d => (true, (false, (true, (true, (true, (false, (false, true)))))))
  | x9e => (false, (true, (true, (true, (true, (false, (false, true)))))))
  | x9f => (true, (true, (true, (true, (true, (false, (false, true)))))))
  | xa0 => (false, (false, (false, (false, (false, (true, (false, true)))))))
  | xa1 => (true, (false, (false, (false, (false, (true, (false, true)))))))
  | xa2 => (false, (true, (false, (false, (false, (true, (false, true)))))))
  | xa3 => (true, (true, (false, (false, (false, (true, (false, true)))))))
  | xa4 => (false, (false, (true, (false, (false, (true, (false, true)))))))
  | xa5 => (true, (false, (true, (false, (false, (true, (false, true)))))))
  | xa6 => (false, (true, (true, (false, (false, (true, (false, true)))))))
  | xa7 => (true, (true, (true, (false, (false, (true, (false, true)))))))
  | xa8 => (false, (false, (false, (true, (false, (true, (false, true)))))))
  | xa9 => (true, (false, (false, (true, (false, (true, (false, true)))))))
  | xaa => (false, (true, (false, (true, (false, (true, (false, true)))))))
  | xab => (true, (true, (false, (true, (false, (true, (false, true)))))))
  | xac => (false, (false, (true, (true, (false, (true, (false, true)))))))
  | xad => (true, (false, (true, (true, (false, (true, (false, true)))))))
  | xae => (false, (true, (true, (true, (false, (true, (false, true)))))))
  | xaf => (true, (true, (true, (true, (false, (true, (false, true)))))))
  | xb0 => (false, (false, (false, (false, (true, (true, (false, true)))))))
  | xb1 => (true, (false, (false, (false, (true, (true, (false, true)))))))
  | xb2 => (false, (true, (false, (false, (true, (true, (false, true)))))))
  | xb3 => (true, (true, (false, (false, (true, (true, (false, true)))))))
  | xb4 => (false, (false, (true, (false, (true, (true, (false, true)))))))
  | xb5 => (true, (false, (true, (false, (true, (true, (false, true)))))))
  | xb6 => (false, (true, (true, (false, (true, (true, (false, true)))))))
  | xb7 => (true, (true, (true, (false, (true, (true, (false, true)))))))
  | xb8 => (false, (false, (false, (true, (true, (true, (false, true)))))))
  | xb9 => (true, (false, (false, (true, (true, (true, (false, true)))))))
  | xba => (false, (true, (false, (true, (true, (true, (false, true)))))))
  | xbb => (true, (true, (false, (true, (true, (true, (false, true)))))))
  | xbc => (false, (false, (true, (true, (true, (true, (false, true)))))))
  | xbd => (true, (false, (true, (true, (true, (true, (false, true)))))))
  | xbe => (false, (true, (true, (true, (true, (true, (false, true)))))))
  | xbf => (true, (true, (true, (true, (true, (true, (false, true)))))))
  | xc0 => (false, (false, (false, (false, (false, (false, (true, true)))))))
  | xc1 => (true, (false, (false, (false, (false, (false, (true, true)))))))
  | xc2 => (false, (true, (false, (false, (false, (false, (true, true)))))))
  | xc3 => (true, (true, (false, (false, (false, (false, (true, true)))))))
  | xc4 => (false, (false, (true, (false, (false, (false, (true, true)))))))
  | xc5 => (true, (false, (true, (false, (false, (false, (true, true)))))))
  | xc6 => (false, (true, (true, (false, (false, (false, (true, true)))))))
  | xc7 => (true, (true, (true, (false, (false, (false, (true, true)))))))
  | xc8 => (false, (false, (false, (true, (false, (false, (true, true)))))))
  | xc9 => (true, (false, (false, (true, (false, (false, (true, true)))))))
  | xca => (false, (true, (false, (true, (false, (false, (true, true)))))))
  | xcb => (true, (true, (false, (true, (false, (false, (true, true)))))))
  | xcc => (false, (false, (true, (true, (false, (false, (true, true)))))))
  | xcd => (true, (false, (true, (true, (false, (false, (true, true)))))))
  | xce => (false, (true, (true, (true, (false, (false, (true, true)))))))
  | xcf => (true, (true, (true, (true, (false, (false, (true, true)))))))
  | xd0 => (false, (false, (false, (false, (true, (false, (true, true)))))))
  | xd1 => (true, (false, (false, (false, (true, (false, (true, true)))))))
  | xd2 => (false, (true, (false, (false, (true, (false, (true, true)))))))
  | xd3 => (true, (true, (false, (false, (true, (false, (true, true)))))))
  | xd4 => (false, (false, (true, (false, (true, (false, (true, true)))))))
  | xd5 => (true, (false, (true, (false, (true, (false, (true, true)))))))
  | xd6 => (false, (true, (true, (false, (true, (false, (true, true)))))))
  | xd7 => (true, (true, (true, (false, (true, (false, (true, true)))))))
  | xd8 => (false, (false, (false, (true, (true, (false, (true, true)))))))
  | xd9 => (true, (false, (false, (true, (true, (false, (true, true)))))))
  | xda => (false, (true, (false, (true, (true, (false, (true, true)))))))
  | xdb => (true, (true, (false, (true, (true, (false, (true, true)))))))
  | xdc => (false, (false, (true, (true, (true, (false, (true, true)))))))
  | xdd => (true, (false, (true, (true, (true, (false, (true, true)))))))
  | xde => (false, (true, (true, (true, (true, (false, (true, true)))))))
  | xdf => (true, (true, (true, (true, (true, (false, (true, true)))))))
  | xe0 => (false, (false, (false, (false, (false, (true, (true, true)))))))
  | xe1 => (true, (false, (false, (false, (false, (true, (true, true)))))))
  | xe2 => (false, (true, (false, (false, (false, (true, (true, true)))))))
  | xe3 => (true, (true, (false, (false, (false, (true, (true, true)))))))
  | xe4 => (false, (false, (true, (false, (false, (true, (true, true)))))))
  | xe5 => (true, (false, (true, (false, (false, (true, (true, true)))))))
  | xe6 => (false, (true, (true, (false, (false, (true, (true, true)))))))
  | xe7 => (true, (true, (true, (false, (false, (true, (true, true)))))))
  | xe8 => (false, (false, (false, (true, (false, (true, (true, true)))))))
  | xe9 => (true, (false, (false, (true, (false, (true, (true, true)))))))
  | xea => (false, (true, (false, (true, (false, (true, (true, true)))))))
  | xeb => (true, (true, (false, (true, (false, (true, (true, true)))))))
  | xec => (false, (false, (true, (true, (false, (true, (true, true)))))))
  | xed => (true, (false, (true, (true, (false, (true, (true, true)))))))
  | xee => (false, (true, (true, (true, (false, (true, (true, true)))))))
  | xef => (true, (true, (true, (true, (false, (true, (true, true)))))))
  | xf0 => (false, (false, (false, (false, (true, (true, (true, true)))))))
  | xf1 => (true, (false, (false, (false, (true, (true, (true, true)))))))
  | xf2 => (false, (true, (false, (false, (true, (true, (true, true)))))))
  | xf3 => (true, (true, (false, (false, (true, (true, (true, true)))))))
  | xf4 => (false, (false, (true, (false, (true, (true, (true, true)))))))
  | xf5 => (true, (false, (true, (false, (true, (true, (true, true)))))))
  | xf6 => (false, (true, (true, (false, (true, (true, (true, true)))))))
  | xf7 => (true, (true, (true, (false, (true, (true, (true, true)))))))
  | xf8 => (false, (false, (false, (true, (true, (true, (true, true)))))))
  | xf9 => (true, (false, (false, (true, (true, (true, (true, true)))))))
  | xfa => (false, (true, (false, (true, (true, (true, (true, true)))))))
  | xfb => (true, (true, (false, (true, (true, (true, (true, true)))))))
  | xfc => (false, (false, (true, (true, (true, (true, (true, true)))))))
  | xfd => (true, (false, (true, (true, (true, (true, (true, true)))))))
  | xfe => (false, (true, (true, (true, (true, (true, (true, true)))))))
  | xff => (true, (true, (true, (true, (true, (true, (true, true)))))))
  end.

Lemma of_bits_to_bits (b : byte) : of_bits (to_bits b) = b.
Proof. destruct b; exact eq_refl. Qed.

Lemma to_bits_of_bits (b : bool * (bool * (bool * (bool * (bool * (bool * (bool * bool))))))) :
  to_bits (of_bits b) = b.
Proof. destruct b as [[] [[] [[] [[] [[] [[] [[] []]]]]]]]; exact eq_refl. Qed.

Definition byte_of_byte (b : byte) : byte := b.

//! Which definitions have jets. A jet belongs to a [fingerprint](crate::Constant::fingerprint), whatever the name.
//!
//! The names are those of the built-in library, whose tests compare each jet with its unfolding.

use super::arithmetic::Operation::{self, *};
use crate::Constant;

#[rustfmt::skip]
const JETS: &[(&str, Operation)] = &[
    ("0df9558aceb9a995cf12d18e5f36dfbb41d92658d2c7e333394a748fdfb31c93", Add), // Nat.add
    ("775f5c983caaef90f155411e013d04b1c5460ceda0edf09cceb5c5126a695f6b", Add), // Nat.tail_add
    ("3eaec9a9c338b5079771925731f69b4dfb7a43db1e086c8d29809d006b2a954a", Subtract), // Nat.sub
    ("de75b664b9fec05f4c7e6af2104146a8916aaec03b335b219fa8b88a98150f44", Multiply), // Nat.mul
    ("c214dccf4b3bdd39079c9f56ffebf6747f3e75a741d34aa059109d55b7cbe520", Multiply), // Nat.tail_mul
    ("c28ad5af02c191ebb0355fcf625476f02efdd33e38a4ef360579720dcf4da578", Power), // Nat.pow
    ("c885e79cb1ad8d57342dc6d2603361db2a0c325c2b4dde28d0333004840d0996", Divide), // Nat.div
    ("93ae43bb5361b9a091e88869bc01f7b5ff2430a0d2c99686326fdcec69aedbae", Modulo), // Nat.modulo
    ("b8e678394e4b6cf739ea5ec25856b8914f427462175d03a3abc8685b4a36ea0f", Half), // Nat.div2
    ("1129db7cd0712dc313a7e5d865406b2b126f74689883c7e4de66713515175fa9", IsEven), // Nat.even
    ("390d5d7c5a95e0039e8f98ef3dfbdb520556d3ab107203cb0a0985ccd6a01adc", Minimum), // Nat.min
    ("b0e80b6c5c47596e1686cd280185431aafd44df1fa0694a90e35f4a8a8fa394a", Maximum), // Nat.max
    ("9e25e03c5867ebfdfa0e0d19f9188fe9ca5a83f29d7fc626bd1b8fc261ce07ca", Compare), // Nat.compare
    ("209eff2fa307853961d0b509a923a0d66a38994254d89c52b3c6503c3629c2ee", Equal), // Nat.eqb
    ("1bf705df1af7c5858031fad896b7419d58af76505193a5e2b30645191649c6cb", AtMost), // Nat.leb
    ("4ab5469cb9d62ba3e2db03ff358e973872c56389b66f5c1d06c7eaa349451c7c", Successor), // Pos.succ
    ("93a2fc221da23dfebabea757db52cab610b57a4e2f5f956eb8efdd331826c664", Add), // Pos.add
    ("0ed3c64c961c20c276efa55a730a2b1d89fd1b43b8af0f9107f3e85872f1ed49", Subtract), // Pos.sub
    ("238c8030942c50b8a9b2be46f0bb8edc38eaf6633f15163a15bfe4f91e5322bd", Multiply), // Pos.mul
    ("029eb249cb9b32bdceb7a737fc49ce5b74471c1db1fa21f1e6d1b7c84077b582", Power), // Pos.pow
    ("09df9f2a4ad7f18a9f0b581e88b60a313c8e8e57607f312b824c58ed3b8f3af9", Gcd), // Pos.gcd
    ("b1979e47ca68164ced6e817b3358606fb5b34a13f9c838e232ce60d4614b214b", Compare), // Pos.compare
    ("dee8f32c8e6cd18add2abc53122156b35e86a73eb46725e6e0d68761ee52bb5b", Equal), // Pos.eqb
    ("1b47531855636358f40db9537403bd8b7ef666cb376a47bf8ac20d2a4f1fa1b9", Convert), // Pos.to_nat
    ("8994d75d26d5e5af86e04560ef5bdd9bad6451b0525ce1e99ffb88aa1185b3fc", Convert), // Pos.of_nat
    ("3c5bdf473b8d97cbe323f626d9783611625076a63a5f8cb3acf7d39dc3ca995a", Successor), // Pos.of_succ_nat
    ("eaec62feadd5ea23d7839d70cd0482fe431ca7cb02beeeb17cb192a584957c9d", Add), // N.add
    ("bc1a24333f0d9b9c06a96a6352ab04a8e5189b538d0553b4c173e9b72a6bcda3", Subtract), // N.sub
    ("12f7423d94d9e19a92b3d93690afe2971eed2ae3c74769ded582a8a4446dec7a", Multiply), // N.mul
    ("ea644d92c39991b48f96f4c27e95c1cc15ca96b0a5100f8dc1c4ad023b734916", Power), // N.pow
    ("42b01f20e988b57055b6ad13fd6cfed1b1690f780ba051101f47d6f5eb71c524", Divide), // N.div
    ("feae3eac5ebc89b3809cef3e1d5a78c99182b30106cc34b6c565f177ab25d006", Modulo), // N.modulo
    ("5d1726ddcb42d43c94c2c83b481b03bb2d3f84980dfbb1265eceeaea80c168ec", Compare), // N.compare
    ("4bc26cad9632ea07de3f4fa1517f4957ac36b5800197d7bdc4139696de6426cd", Equal), // N.eqb
    ("44fdfc9642da2048343bdcce33bf08049252df929e1198de425311bc8ee5ecdf", AtMost), // N.leb
    ("c723ba758554a8632608c897b9e55e4866897b3ae48d35286ca044c84e65745e", Less), // N.ltb
    ("a83a03056a1b9fee946e37cbacad5b790ed28cf358dcfbacc55213f5d55c99c5", And), // N.land
    ("5169c2a485bc98b114c035436468b402a46ab7a647c427594057bb61aa6db6f2", Or), // N.lor
    ("4b0354dc99afcf70fbfb1cf25fda0ccbab9dd8e5825125e84385995511344fc6", Xor), // N.lxor
    ("4091719f9e6252ee3433182b9415141ac45555ee2f18d2be244a0eb3b9f2f0b9", ShiftLeft), // N.shiftl
    ("4757e78b77a64b0799cc8ba3cc01899ea0036e91547f8e4258ea3449ea823e4b", ShiftRight), // N.shiftr
    ("9e15d662c28f66dde1452dbdb377ff6619f4a622f241d4474c0185677ef68296", Add), // Z.add
    ("eab9cee406385424a72a15246f2bf38ba08a186ee41980100120b327aff91a92", Subtract), // Z.sub
    ("bb110f006df1ead50b120f49b298ba3d3d6bbd8b808dd568fd6b6c9f0fae46c3", Multiply), // Z.mul
    ("e8997c607e1d707eec9252d3dde7eb42da146fc4665c00ccc855bec0ad953d01", Power), // Z.pow
    ("a0e59691d70b519193ba1b758bf323ed68c4ce4363e172e27df61200a2cefe35", Divide), // Z.div
    ("39b9f08da014f2a32952c713287ccb7e9959099e7d913f1c383e50a6887a8a2e", Modulo), // Z.modulo
    ("20f017710fa6f295211fefeff11a33ae0b046c1fff822ed011200e0b19cf3b5d", Quotient), // Z.quot
    ("da8c6442702563c9692318ebfeb79287924bfccc8bf45938c76b6f9768000538", Remainder), // Z.rem
    ("b1d2e881532c3911453248ad88a4b497dc8644650b808fe58b096e4e1bbff29e", Compare), // Z.compare
    ("4d62cb234e1f307c9da46f50e0ec860d18d1fd8d9dc262cfa194cd9351883e50", Equal), // Z.eqb
    ("bdb5a26b960edd751fcaea52d478214c62be54009d79d047f2e04122c2833ca2", AtMost), // Z.leb
    ("82bf5ad6abdf8495aed346c97a94486bd3d3d1ef75b320addb080a4208965fb4", Less), // Z.ltb
    ("bf7964c0140425f95fa466bdeea46248d4950520e189aaac75d60646b3d50837", And), // Z.land
    ("78c8a81d079ee2c259d872eb98bc17e64937b48e1ed6096a643386d08eb3325f", Or), // Z.lor
    ("6c81387930b048b48c11ad41d059b438d5e536064e059aff06294b25b221604f", Xor), // Z.lxor
    ("ba79d108e423be62f162a057a8543ed0a0519eaecb8c324af0b31972b4298c7b", ShiftLeft), // Z.shiftl
    ("fef6ef9b1dd59689680d3d1565da2238fa2d753abb2a6d4e1e33a6293cfb2fb3", ShiftRight), // Z.shiftr
];

pub(super) fn operation_of(constant: &Constant) -> Option<Operation> {
    let fingerprint = blake3::Hash::from(constant.fingerprint()?.0).to_hex();
    JETS.iter().find(|(key, _)| *key == fingerprint.as_str()).map(|(_, operation)| *operation)
}

/// Whether the kernel computes this definition by built-in arithmetic, when jets are on.
pub fn has_jet(constant: &Constant) -> bool {
    operation_of(constant).is_some()
}

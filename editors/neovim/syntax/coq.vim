" Highlighting for Rocq, which Neovim does not ship. It gives way to another plugin's.
if exists('b:current_syntax')
  finish
endif
let b:current_syntax = 'coq'

syntax iskeyword @,48-57,_,',192-255
syntax sync minlines=300

syntax keyword coqDeclaration nextgroup=coqName skipwhite
      \ Theorem Lemma Corollary Proposition Fact Remark Example Definition Fixpoint CoFixpoint Let Instance Ltac
      \ Inductive CoInductive Variant Record Structure Class Section Module End
syntax match coqName /\k\+/ contained
syntax keyword coqCommand Proof Qed Defined Abort Goal Axiom Parameter Variable Variables Hypothesis Context
      \ From Require Import Export Include Local Global Notation Infix Reserved Arguments Hint Open Close Scope
      \ Check Compute Eval Print Search About Locate Fail
syntax keyword coqKeyword forall exists fun fix cofix match with end if then else let in as return struct where
      \ try repeat now by using
syntax keyword coqSort Prop SProp Set Type
syntax keyword coqAdmitted Admitted admit
syntax match coqNumber /\<\d\+\>/
syntax match coqBullet /^\s*\zs\(-\+\|+\+\|\*\+\)\ze\(\s\|$\)/
syntax region coqString start=/"/ end=/"/
syntax region coqCommentString start=/"/ end=/"/ contained
syntax region coqComment start=/(\*/ end=/\*)/ contains=coqComment,coqCommentString,@Spell

highlight default link coqDeclaration Keyword
highlight default link coqName Function
highlight default link coqCommand Keyword
highlight default link coqKeyword Statement
highlight default link coqSort Type
highlight default link coqAdmitted WarningMsg
highlight default link coqNumber Number
highlight default link coqBullet Special
highlight default link coqString String
highlight default link coqCommentString Comment
highlight default link coqComment Comment

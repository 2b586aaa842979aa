;;; quod.el --- Rocq proofs checked by quod, through Eglot  -*- lexical-binding: t; -*-

;; Version: 0.1.0
;; Package-Requires: ((emacs "28.1") (eglot "1.9"))

;;; Commentary:

;; `quod-mode' edits .v files and starts `quod lsp' for them.
;; `quod-goals' shows the goals at point.

;;; Code:

(require 'eglot)

(defgroup quod nil
  "Rocq proofs checked by quod."
  :group 'languages)

(defcustom quod-program "quod"
  "The quod binary: a name on the variable `exec-path', or a file name."
  :type 'string)

(defvar quod-mode-syntax-table
  (let ((table (make-syntax-table)))
    (modify-syntax-entry ?\( "()1n" table)
    (modify-syntax-entry ?\) ")(4n" table)
    (modify-syntax-entry ?* ". 23n" table)
    (modify-syntax-entry ?' "_" table)
    (modify-syntax-entry ?\\ "." table)
    table))

(defvar quod-mode-map
  (let ((map (make-sparse-keymap)))
    (define-key map (kbd "C-c C-p") #'quod-goals)
    map))

(defconst quod--keywords
  (regexp-opt '("Theorem" "Lemma" "Corollary" "Example" "Definition" "Fixpoint" "Inductive" "Record"
                "Section" "Module" "End" "From" "Require" "Import" "Notation" "Ltac"
                "Proof" "Qed" "Defined" "Admitted"
                "forall" "exists" "fun" "match" "with" "end" "let" "in" "if" "then" "else")
              'symbols))

;;;###autoload
(define-derived-mode quod-mode prog-mode "Rocq"
  "Major mode for Rocq files, checked by quod."
  (setq-local comment-start "(* " comment-end " *)" font-lock-defaults `((,quod--keywords)))
  (eglot-ensure))

;;;###autoload
(add-to-list 'auto-mode-alist '("\\.v\\'" . quod-mode))

(add-to-list 'eglot-server-programs `(quod-mode . ,(lambda (&rest _) (list quod-program "lsp"))))

(defun quod--insert-goal (goal)
  "Insert the hypotheses and the conclusion of GOAL."
  (seq-doseq (hypothesis (plist-get goal :hyps))
    (insert (mapconcat #'identity (plist-get hypothesis :names) ", "))
    (when-let* ((value (plist-get hypothesis :def)))
      (insert " := " value))
    (insert " : " (plist-get hypothesis :ty) "\n"))
  (insert (make-string 30 ?─) "\n" (plist-get goal :ty) "\n\n"))

(defun quod-goals ()
  "Show the focused goals at point in another window."
  (interactive)
  ;; Eglot has no public way to name a position, or to send the edits that it is holding back.
  (eglot--signal-textDocument/didChange)
  (let* ((server (or (eglot-current-server) (user-error "No quod server is running")))
         (answer (jsonrpc-request server :proof/goals
                                  `(,@(eglot--TextDocumentPositionParams) :pp_format "Str" :mode "Prev")))
         (goals (plist-get answer :goals)))
    (with-output-to-temp-buffer "*goals*"
      (with-current-buffer standard-output
        (when-let* ((failure (plist-get answer :error)))
          (insert failure "\n\n"))
        (seq-doseq (message (plist-get answer :messages))
          (insert (plist-get message :text) "\n\n"))
        (insert (if goals (format "Focused goals: %d\n\n" (length (plist-get goals :goals))) "Not in a proof\n"))
        (seq-do #'quod--insert-goal (plist-get goals :goals))))))

(provide 'quod)
;;; quod.el ends here

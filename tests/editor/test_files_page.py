from crawler.editor.model.typing_in import retyped


def test_a_file_that_is_not_json_is_mended_by_typing_and_keeps_its_line_ends(editing, level):
    (rules := level("E.X") / "conditions.json").write_bytes(b'\xef\xbb\xbf{\r\n "conditions": [\n}\r\n')
    author = editing(rules.parent).page("Files").pick("files", "conditions.json")
    author.click("text").press("Ctrl+Home", "Down", "End").type("]")
    assert author.window.isWindowModified()
    author.press("Ctrl+S")
    assert rules.read_bytes() == b'\xef\xbb\xbf{\r\n "conditions": []\n}\r\n'
    author.press("Ctrl+Z", "Ctrl+S")
    assert rules.read_bytes() == b'\xef\xbb\xbf{\r\n "conditions": [\n}\r\n'


def test_new_lines_end_as_the_file_s_do():
    assert retyped("a\r\nb\nc", "a\nx\ny\nb\nc\n", "\r\n").startswith("a\r\nx")
    assert retyped("a\r\nb\nc", "a\nx\nb\nc", "\r\n") == "a\r\nx\r\nb\nc"
    assert retyped("a\r\nb\nc", "b\nc", "\r\n") == "b\nc"

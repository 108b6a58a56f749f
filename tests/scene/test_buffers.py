"""The large buffers are opened once, while the shaders compile."""

from crawler.graphics.buffers import atlas_size, close_buffer, open_buffer, put_by


def test_the_atlas_that_warmed_the_driver_is_the_one_that_is_painted(showbase):
    [warmed] = [each for each in showbase.graphics_engine.windows if each.name == "atlas"]
    buffer, _ = open_buffer(showbase.win, "atlas", atlas_size(showbase.win))
    assert (buffer, buffer.get_num_active_display_regions()) == (warmed, 0)
    put_by(buffer)


def test_one_of_another_size_is_closed_and_not_handed_out(showbase):
    buffer, _ = open_buffer(showbase.win, "shadows", (96, 80))
    showbase.graphics_engine.render_frame()
    assert [tuple(each.size) for each in showbase.graphics_engine.windows if each.name == "shadows"] == [
        (96, 80)
    ]
    close_buffer(buffer)

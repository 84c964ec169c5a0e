"""A request that the server carries out, and whose answer never reaches the page."""


async def lose_answer(page, server, path):
    """The next one to `path`. It is made outside the browser, so that the answer's cookie is lost too."""

    async def lose(route):
        request = route.request
        headers = await request.all_headers()
        answer = await server.client().request(request.method, path, content=request.post_data, headers=headers)
        assert answer.is_success, answer.text
        await route.abort()

    await page.route(f"**{path}", lose, times=1)

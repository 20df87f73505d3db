package rest

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
)

// Form encodes the fields of a call to OAuth2, which takes no JSON.
func Form(fields url.Values) Body {
	return Body{contentType: "application/x-www-form-urlencoded", data: []byte(fields.Encode())}
}

// FetchAs is [Fetch] with another authorization than the bot's. Visitors cause such calls,
// so they are paced apart from the bot's, and a refusal says nothing of its token.
func FetchAs[T any](ctx context.Context, c *Client, authorization string, r Request) (result T, _ error) {
	if err := c.visitorPace.wait(ctx, r); err != nil {
		return result, err
	}
	res, err := c.send(ctx, r, authorization)
	if err != nil {
		return result, err
	}
	c.visitorPace.learn(r.Bucket, res)
	if err := res.err(); err != nil {
		return result, err
	}
	if err := json.Unmarshal(res.body, &result); err != nil {
		return result, fmt.Errorf("reading Discord's answer: %w", err)
	}
	return result, nil
}

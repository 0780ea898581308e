//! One connection to Chrome's DevTools. The client in `headless_chrome` takes 100 ms a call, and a tap is three calls.

use std::{collections::HashMap, net::TcpStream, time::Duration};

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket, client::client_with_config, protocol::WebSocketConfig};

/// This only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(180);

pub(super) struct DevTools {
    socket: WebSocket<TcpStream>,
    last_id: u64,
    /// The replies that came while a later call was under way.
    replies: HashMap<u64, Value>,
}

impl DevTools {
    pub(super) fn connect(url: &str) -> Self {
        let stream = TcpStream::connect(url.split('/').nth(2).unwrap()).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let config = WebSocketConfig::default().max_message_size(None).max_frame_size(None);
        Self { socket: client_with_config(url, stream, Some(config)).unwrap().0, last_id: 0, replies: HashMap::new() }
    }

    #[track_caller]
    pub(super) fn call(&mut self, method: &str, params: Value) -> Value {
        self.try_call(method, params).unwrap_or_else(|error| panic!("{method}: {error}"))
    }

    /// Sends a call without waiting for its reply, and gives its id.
    pub(super) fn send(&mut self, method: &str, params: Value) -> u64 {
        self.last_id += 1;
        let message = json!({ "id": self.last_id, "method": method, "params": params });
        self.socket.send(Message::text(message.to_string())).unwrap();
        self.last_id
    }

    /// While it waits, it sends the mouse, touch and key events that `helpers.js` asks for.
    pub(super) fn try_call(&mut self, method: &str, params: Value) -> Result<Value, Value> {
        let id = self.send(method, params);
        loop {
            if let Some(mut reply) = self.replies.remove(&id) {
                return reply.get_mut("result").map(Value::take).ok_or(reply);
            }
            let Message::Text(text) = self.socket.read().unwrap() else { continue };
            let message: Value = serde_json::from_str(&text).unwrap();
            if let Some(id) = message["id"].as_u64() {
                self.replies.insert(id, message);
            } else if message["method"] == "Runtime.bindingCalled" {
                self.send_input(&message["params"]);
            }
        }
    }

    fn send_input(&mut self, request: &Value) {
        let events: Vec<(String, Value)> = serde_json::from_str(request["payload"].as_str().unwrap()).unwrap();
        for (method, params) in events {
            self.call(&method, params);
        }
        // The input may have led to another page, and then nobody waits for this.
        let done = json!({ "expression": "inputSent()", "contextId": request["executionContextId"] });
        let _ = self.try_call("Runtime.evaluate", done);
    }
}

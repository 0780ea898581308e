// The API browser. Its validator is off, as that would send the description to another host.

Reflect.get(window, 'SwaggerUIBundle')({ url: 'openapi.json', dom_id: '#api', validatorUrl: null, deepLinking: true });

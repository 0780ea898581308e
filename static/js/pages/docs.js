// The API browser. Its validator is off, as that would send the description to another host.

/** @import { Strings } from '../base/collections.js' */

Reflect.get(window, 'SwaggerUIBundle')({
  url: 'openapi.json',
  dom_id: '#api',
  validatorUrl: null,
  deepLinking: true,

  /**
   * It would show a PDF as text, unless the file is an attachment.
   * @param {{ headers: Strings }} response
   */
  responseInterceptor(response) {
    const { headers } = response;
    if (headers['content-type'] === 'application/pdf') headers['content-disposition'] = headers['content-disposition'].replace('inline', 'attachment');
    return response;
  },
});

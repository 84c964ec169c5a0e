//# allFunctionsCalledOnLoad
import{a as e,d as n}from"./chunk-3IFNACWR.js";function f(){let t=n(!1),[u,r]=e({});async function c(s){if(!t.current){t.current=!0,r({busy:!0});try{await s(),r({})}catch(a){r({error:a})}finally{t.current=!1}}}return{...u,run:c}}export{f as a};
//# sourceMappingURL=chunk-HYJ47P32.js.map
